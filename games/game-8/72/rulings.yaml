# "Nor" could be the North Sea or the Norwegian Sea. Delete this ruling to see the query.
- player: England
  restate: F Edi-Nor
  read_as: F Edi-NTH
  reason: Jasper wrote “Nor”, and said which by telephone before the deadline.
