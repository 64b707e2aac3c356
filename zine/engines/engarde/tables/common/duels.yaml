# Duels: status, weapons, routines and the damage of each blow
# Status, weapons and routines are from fans' rules, as are the lunge's factors and some others.
# The rest of `blows`, the throw's dice, reads and the turn limit are our own.
# X rest, L lunge, S slash, C cut, K kick, CL close, JB jump back, T throw, P parry, B block,
# R riposte.
won: {enemy: 5, neutral: 2, friend: -1}
lost: {enemy: -2, neutral: 0, friend: 0}
kill: 2
no_cause: -2
refused: 2        # to a man with cause whose opponent will not meet him
noble_gap: 4      # a noble has cause against a commoner so many levels above him

civilian_weapon: rapier
practice: 0.25    # a week
win: 1
clumsy_up_to: 6   # such a swordsman must rest once, or twice if he is `lead` behind
lead: 3           # each such lead gives one read
most_reads: 3
most_turns: 60

weapons:
  rapier: {code: r, routine: lunge, factors: {L: 1, R: 1, S: 1, C: 1, K: 1, T: 1}, throw_on: 5}
  dagger:
    {code: d, routine: lunge, factors: {L: 1, R: 1, S: 0.5, C: 0.5, K: 1, T: 2}, throw_on: 4, short: yes}
  foil: {code: f, routine: lunge, factors: {L: 1, R: 1, K: 1, T: 1}, throw_on: 5}
  sabre: {code: s, routine: slash, factors: {L: 0.5, R: 0.5, S: 2, C: 2, K: 1, T: 0.5}, throw_on: 5}
  cutlass:
    {code: c, routine: slash, factors: {S: 4, K: 0.5}, throw: 2d6, throw_on: 12, throw_kills: yes,
     routines: {slash: X S X X X}}
  two-handed:
    {code: 2HS, routine: slash, factors: {S: 3, C: 2, K: 0.5}, throw: 2d6, throw_on: 12,
     throw_kills: yes, long: yes}

routines:
  rest: {actions: X}
  block: {actions: B}
  close: {actions: CL}
  parry: {actions: P}
  lunge: {actions: X L X, reach: yes}
  slash: {actions: X X S, after_rest: X S, reach: yes}
  furious-slash: {actions: X S X C X X X, reach: yes}
  furious-lunge: {actions: L X X C X X X, reach: yes}
  kick: {actions: CL K X X X}
  jump-back: {actions: JB X}
  throw: {actions: JB X T}

# Damage is strength times the weapon's factor times this, by what the victim is doing.
blows:
  L: {X: 2, L: 2, R: 2, S: 1, C: 1, K: 2, JB: 0, CL: 3, T: 2, P: 0, B: 2}
  S: {X: 1, L: 1, R: 1, S: 1, C: 1, K: 1, JB: 0, CL: 2, T: 1, P: 1, B: 0}
  C: {X: 2, L: 2, R: 2, S: 1, C: 1, K: 2, JB: 0, CL: 3, T: 2, P: 2, B: 0}
  K: {X: 2, L: 1, R: 1, S: 1, C: 1, K: 2, JB: 0, CL: 2, T: 2, P: 3, B: 3}
  R: {X: 1, L: 1, R: 1, S: 1, C: 1, K: 1, JB: 0, CL: 2, T: 1, P: 0, B: 1}
  T: {X: 2, L: 2, R: 2, S: 2, C: 2, K: 2, JB: 1, CL: 3, T: 2, P: 1, B: 1}

# What a read turns a rest into, against each attack.
reads: {L: P, R: P, S: B, C: B, K: JB}
