- player: Troisplumes
  award: 2
  reason: For the best press of the season.

- gossip: >
    The Hôtel de Bourgogne has reopened with a tragedy in which everybody dies, and the officers
    in the pit were heard to say that it was just like home.
