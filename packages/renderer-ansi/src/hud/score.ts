/** With commas between the thousands. `toLocaleString` would load locale data in mid-fight. */
export const formatScore = (score: number): string =>
  String(Math.round(score)).replace(/\B(?=(\d{3})+$)/g, ',');
