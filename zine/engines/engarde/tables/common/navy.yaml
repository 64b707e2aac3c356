# The navy, where there is one
# Our own. A ship is a regiment without horses, in which rank is won only in action.
ships: {}
