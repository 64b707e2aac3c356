title: Format One
