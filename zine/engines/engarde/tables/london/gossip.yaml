# The gossip column's wordings, which are used in turn
lead_honour: [Affairs of honour, Cold steel, At first light, On the Heath]
lead_court: [At Whitehall, Places and pensions, In the lobbies, Preferment]
lead_barracks: [Army and navy, Service notes, Boots and bilges, From the mess]
lead_money: [In the City, On ’Change, Purses, Debit and credit]
