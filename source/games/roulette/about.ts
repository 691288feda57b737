export const BASICS =
  'Place chips and spin. Even and Odd pay 1 to 1, each dozen pays 2 to 1, and one number pays 35 to 1; a winning stake comes back on top. Cash out above your starting bankroll to win.';
export const NO_ZERO = 'The classic wheel has no zero, so the house has no edge.';
export const ON_A_ZERO = 'On a zero, only a bet on that zero wins.';
export const MORE_BETS =
  'Red, black, low and high pay 1 to 1, and a column 2 to 1. Chips also go on the lines between numbers: a split of two pays 17 to 1, a street of three 11, a corner of four 8, and a six line 5.';
