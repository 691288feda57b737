import { grouped } from '../../core/words.ts';

/** A gain or a loss, to the hundredth: "+1,250", "-0.27" or "0". */
export function signed(amount: number): string {
  const [whole = '', hundredths] = Math.abs(amount).toFixed(2).split('.');
  const size = grouped(BigInt(whole)) + (hundredths === '00' ? '' : `.${hundredths}`);
  return size === '0' ? size : (amount < 0 ? '-' : '+') + size;
}

/** An amount in at most `width` columns, rounded down to thousands or more if it must be; nothing if it cannot fit. */
export function shortened(amount: number, width: number): string | undefined {
  return ['', 'k', 'M', 'B', 'T']
    .map((unit, power) => `${Math.floor(amount / 1000 ** power) || '<1'}${unit}`)
    .find((form) => form.length <= width);
}
