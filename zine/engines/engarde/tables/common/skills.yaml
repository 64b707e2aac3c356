# Side skills, which are practised like weapons
# What they do is our own. Each `per` full points give one, up to `most`:
#   footpads  to a die on which 7 outruns them
#   cavalry   to the roll to join a cavalry regiment
#   mention   off the number for a mention in dispatches
footracing: {code: FR, helps: footpads, per: 1, most: 4}
horsemanship: {code: H, helps: cavalry, per: 1, most: 2}
marksmanship: {code: M, helps: mention, per: 3, most: 2}
