- campaign: Ireland
  brigades: Horse Guards, 3rd
  mission: field operations
  reason: The Lord Deputy has asked for help again.
