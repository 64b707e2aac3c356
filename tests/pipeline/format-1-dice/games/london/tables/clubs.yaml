# Only what differs from the stock table: see "zine tables london clubs".
The Tankard: {limit: 120}
