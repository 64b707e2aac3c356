# Costs, loans, horses, gambling and footpads
footpad_wounds: 2d6x3
