export function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let cell = 0; cell < one.length; cell++) sum += (one[cell] ?? 0) * (other[cell] ?? 0);
  return sum;
}

export function addScaled(target: Float64Array, scale: number, source: Float64Array): void {
  for (let cell = 0; cell < target.length; cell++) target[cell] = (target[cell] ?? 0) + scale * (source[cell] ?? 0);
}

export function addToAll(target: Float64Array, amount: number): void {
  for (let cell = 0; cell < target.length; cell++) target[cell] = (target[cell] ?? 0) + amount;
}

export function widestGap(one: Float64Array, other: Float64Array): number {
  let widest = 0;
  for (let cell = 0; cell < one.length; cell++) {
    const gap = Math.abs((one[cell] ?? 0) - (other[cell] ?? 0));
    if (gap > widest || Number.isNaN(gap)) widest = gap;
  }
  return widest;
}

export function keepLower(kept: Float64Array, rival: Float64Array): void {
  for (let cell = 0; cell < kept.length; cell++) {
    const score = rival[cell] ?? 0;
    if (score < (kept[cell] ?? 0)) kept[cell] = score;
  }
}

export function keepHigher(kept: Float64Array, rival: Float64Array): void {
  for (let cell = 0; cell < kept.length; cell++) {
    const score = rival[cell] ?? 0;
    if (score > (kept[cell] ?? 0)) kept[cell] = score;
  }
}
