/** A chance that is neither impossible nor certain never shows as 0% or 100%. */
export function percent(chance: number, decimals: number, isCertain = chance === 1): string {
  const least = 10 ** -decimals;
  if (chance === 0 || isCertain) return isCertain ? "100%" : "0%";
  if (chance * 100 < least / 2) return `<${least}%`;
  return chance * 100 >= 100 - least / 2 ? `>${100 - least}%` : `${(chance * 100).toFixed(decimals)}%`;
}
