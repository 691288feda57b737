export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] as number;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function timed(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function heading(title: string, baseline: string): void {
  console.log(`\n| ${title} | Arcade | ${baseline} | Ratio | Target |\n|---|--:|--:|--:|---|`);
}

function figure(value: number, unit: string): string {
  return `${value.toFixed(value < 20 ? 1 : 0)} ${unit}`;
}

export function verdict(value: number, target: number): string {
  return `≤ ${target}, ${value <= target ? 'met' : '**missed**'}`;
}

/** The last two cells of a row. */
export function judged(ratio: number, target?: number): string {
  return `${ratio.toFixed(2)} | ${target === undefined ? '' : verdict(ratio, target)}`;
}

export function compared(measure: string, ours: number, baseline: number, unit: string, target?: number): void {
  console.log(
    `| ${measure} | ${figure(ours, unit)} | ${figure(baseline, unit)} | ${judged(ours / baseline, target)} |`,
  );
}
