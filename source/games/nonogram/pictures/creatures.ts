import { MIDDLE, PAGE, type Pen, type Subject } from './pen.ts';

/** A pair of eyes, `apart` from the middle at their inner edge. Large ones may have pupils. */
function eyes(pen: Pen, apart: number, top: number, size = pen.some(2, 3)): void {
  const inner = MIDDLE - Math.round(apart / pen.cell) * pen.cell - (pen.size % 2) * (pen.cell / 2);
  const side = Math.max(1, Math.round(size / pen.cell - 0.3)) * pen.cell;
  const y = Math.round(top / pen.cell) * pen.cell;
  pen.erase('square', inner - side, y, inner, y + (pen.maybe(0.25) ? side + pen.cell : side));
  if (side > 1.5 * pen.cell && pen.maybe(0.4)) pen.stroke(inner - 0.1, y + side - 0.1);
}

function mouth(pen: Pen, reach: number, y: number): void {
  const mood = pen.oneOf('smile', 'smile', 'flat', 'open');
  if (mood === 'open') pen.carve('pyramid', reach, y + 2, y - 0.5);
  else pen.scratch(MIDDLE - reach + pen.cell, y, MIDDLE, y);
  if (mood === 'smile') pen.scratch(MIDDLE - reach, y - pen.cell);
}

const invader: Subject = (pen) => {
  const [reach, top, bottom] = [pen.some(5.5, 7.5), pen.some(3, 5), pen.some(13.5, 16)];
  const side = MIDDLE - reach;
  pen.center('circle', reach, top, bottom);
  if (pen.maybe()) pen.center('square', reach, (top + bottom) / 2, bottom);
  const horn = pen.some(6, 8);
  pen.stroke(horn, top + 1, horn - pen.some(0, 4), 0);
  const shoulder = pen.some(9, 12);
  pen.stroke(side + 1, shoulder, 0, shoulder + pen.some(-1, 1), 0, shoulder + pen.oneOf(-6, -4, 4, 5));
  const [hip, foot] = [pen.some(5, 8), pen.some(2, 7)];
  pen.stroke(hip, bottom - 1, foot, 19, foot + pen.oneOf(-2, 0, 2), 19);
  eyes(pen, pen.some(1, 2.5), top + pen.some(2.5, 4));
  if (pen.maybe(0.7)) mouth(pen, pen.some(2, 4), bottom - 3);
};

const cat: Subject = (pen) => {
  const [reach, top] = [pen.some(7.5, 10), pen.some(3, 5.5)];
  const side = MIDDLE - reach + pen.some(0, 2);
  pen.center('circle', reach, top, pen.some(18.5, PAGE));
  pen.draw('triangle', side, pen.some(0, 1), side + pen.some(6, 9), top + 5);
  eyes(pen, pen.some(1.5, 3), top + pen.some(3.5, 5));
  const nose = pen.some(12.5, 14);
  pen.carve('pyramid', pen.some(1, 2.4), nose + 2, nose);
  if (pen.size > 10) pen.scratch(9.9, nose + 2, 8, nose + 3.5, 6, nose + 2.5);
  if (pen.maybe(0.7)) pen.scratch(0, nose - 0.5, pen.some(2, 4.5), nose + 0.5);
};

const bear: Subject = (pen) => {
  const [reach, top, ear] = [pen.some(7.5, 9.5), pen.some(2, 4), pen.some(5.5, 7.5)];
  const side = pen.some(0, 1.5);
  pen.draw('circle', side, 0, side + ear, ear);
  pen.center('circle', reach, top, PAGE);
  if (pen.maybe(0.7)) pen.erase('circle', side + 2, 2, side + ear - 2.5, ear - 2.5);
  eyes(pen, pen.some(1.5, 3), pen.some(7, 8.5), 2);
  const muzzle = pen.some(11.5, 12.5);
  pen.carve('circle', pen.some(3.2, 4.8), muzzle, pen.some(17.5, 18.5));
  pen.center('pyramid', pen.some(1, 2), muzzle + 3.5, muzzle + 1.2);
};

const rabbit: Subject = (pen) => {
  const [reach, top, ear] = [pen.some(6.5, 9), pen.some(7, 9), pen.some(3, 4.5)];
  pen.center('circle', reach, top, PAGE);
  const inner = pen.some(7.5, 8.8);
  pen.draw('circle', inner - ear - 0.5, 0, inner, top + 3);
  if (pen.size > 10 && pen.maybe(0.7)) pen.scratch(inner - ear / 2 - 0.2, 2.5, inner - ear / 2 - 0.2, top - 1);
  eyes(pen, pen.some(1.5, 3), top + 3.5, 2);
  pen.carve(pen.oneOf('pyramid', 'square'), pen.some(1, 2), 18, 16);
  if (pen.maybe()) pen.stroke(0, pen.some(13, 15), 4, 15.5);
};

const ghost: Subject = (pen) => {
  const [reach, hem] = [pen.some(6.5, 9), pen.some(16, 18)];
  const side = MIDDLE - reach;
  pen.center('circle', reach, 0, pen.some(13, 17));
  pen.center('square', reach, 8, hem);
  const fold = reach / pen.oneOf(1, 1.5, 2);
  for (let x = side; x < MIDDLE - 1; x += fold) pen.draw('triangle', x, PAGE, x + fold * 0.8, hem - 0.5);
  if (reach < 8) pen.stroke(side, 11, 0, pen.oneOf(7, 9, 13));
  eyes(pen, pen.some(1, 2.5), pen.some(4, 6.5), pen.some(2.5, 4));
  if (pen.maybe(0.6)) pen.carve('circle', pen.some(1, 2.5), 12, pen.some(13.5, 15));
};

const robot: Subject = (pen) => {
  const [head, chest, neck, hip] = [pen.some(4, 6), pen.some(3.5, 6), pen.some(7.6, 9), pen.some(15, 16.8)];
  const aerial = pen.oneOf(9.9, 7, MIDDLE - head + 1);
  pen.stroke(aerial, 2, aerial - pen.oneOf(0, 0, 2), 0);
  pen.center('square', head, 2, neck);
  pen.center('square', 1.5, neck, neck + 2);
  pen.center('square', chest, neck + 1.6, hip);
  const arm = pen.some(0, 2.5);
  pen.stroke(MIDDLE - chest, neck + 2.5, arm, neck + 2.5, arm, neck + pen.oneOf(-3, -1, 6, 8));
  const leg = MIDDLE - chest + pen.some(0, 1);
  pen.draw('square', leg, hip, Math.min(8.4, leg + 2.5), PAGE);
  if (pen.maybe(0.7)) pen.stroke(leg - 2, 19.5, leg, 19.5);
  eyes(pen, 1, 4, 2);
  if (pen.maybe(0.7)) pen.carve(pen.oneOf('square', 'diamond'), pen.some(1, 2.4), neck + 3.5, hip - 1.6);
};

const skull: Subject = (pen) => {
  const [reach, jaw, chin] = [pen.some(7.5, 10), pen.some(4.5, 6.4), pen.some(14, 16)];
  pen.center('circle', reach, 0, chin);
  pen.center('square', jaw, 10, PAGE);
  const [inner, brow, eye] = [pen.some(7.8, 8.9), pen.some(4.5, 6.5), pen.some(3.8, 5.2)];
  pen.erase('circle', inner - eye, brow, inner, brow + eye);
  pen.carve('pyramid', pen.some(1, 2), brow + eye + 0.5, brow + eye + 3);
  const gums = pen.some(16, 18.5);
  for (let x = MIDDLE - jaw + 1.5 * pen.cell; x < MIDDLE; x += pen.oneOf(2, 3) * pen.cell)
    pen.scratch(x, gums, x, 19.9);
};

const owl: Subject = (pen) => {
  const [reach, eye] = [pen.some(6.5, 8.5), pen.some(4, 5.5)];
  const side = MIDDLE - reach;
  pen.center('circle', reach, 1.5, pen.some(16, 17.5));
  pen.draw('triangle', side + 0.5, 0, side + pen.some(5, 8), 7);
  const [inner, brow] = [pen.some(8.2, 9), pen.some(3.5, 5)];
  pen.erase('circle', inner - eye, brow, inner, brow + eye);
  pen.stroke(inner - eye / 2 + 0.4, brow + eye / 2);
  pen.carve('pyramid', 1.2, brow + eye + 3, brow + eye + 0.8);
  if (pen.size > 10 && pen.maybe(0.7)) pen.scratch(side + 2.5, 11, side + 4, 15);
  const foot = pen.some(6, 8);
  pen.stroke(foot, 16, foot, 19);
  pen.stroke(pen.some(0, 5), 19.5, pen.maybe() ? MIDDLE : foot, 19.5);
};

const butterfly: Subject = (pen) => {
  const [top, waist, tail] = [pen.some(1, 4), pen.some(10.5, 12.5), pen.some(1, 3.5)];
  pen.draw(pen.oneOf('circle', 'triangle'), 0, top, 8.6, waist);
  pen.draw('circle', tail, waist - 1, 8.6, PAGE);
  pen.center('square', 1, pen.some(5, 7), pen.some(15, 18));
  pen.stroke(9.4, 5, pen.some(6, 8), 0);
  const spot = pen.some(2, 3.6);
  pen.erase('circle', 2, waist - spot - 2, 2 + spot, waist - 2);
  if (pen.maybe(0.7)) pen.erase('circle', tail + 2, waist + 2.5, tail + 4, pen.some(16, 17.5));
};

const crab: Subject = (pen) => {
  const [reach, top, claw] = [pen.some(5.5, 7), pen.some(8, 10), pen.some(5, 6.5)];
  pen.center('circle', reach, top, pen.some(16, 17.5));
  pen.draw('circle', 0, pen.some(0, 1.5), claw, claw + 0.5);
  pen.erase('pyramid', claw / 2 - 1, pen.some(3, 4.5), claw / 2 + 1, 0);
  pen.stroke(claw / 2, claw, claw / 2 - pen.some(0, 1), top, 5, top + 2.5);
  pen.stroke(5, 14, 1.5, pen.some(13.5, 15), 0, pen.some(15.5, 17));
  pen.stroke(7, 16, pen.some(2.5, 6), 19.5);
  if (pen.maybe()) pen.stroke(8, top, 8, top - 2.5);
  eyes(pen, 1.4, top + 2, 2);
};

const octopus: Subject = (pen) => {
  const [reach, chin] = [pen.some(5.5, 8), pen.some(11.5, 14)];
  pen.center('circle', reach, 0, chin);
  pen.center('square', reach - 1.5, 7, chin);
  pen.stroke(MIDDLE - reach + 2, chin - 1, 1.5, chin + 1, 0, chin - pen.some(-3, 4));
  pen.stroke(6.5, chin, pen.some(4, 6), 17, pen.some(1, 4), 19.5);
  pen.stroke(9, chin, pen.some(8, 9.9), 17, pen.some(7, 9), 19.5);
  eyes(pen, pen.some(1, 2), pen.some(4, 6));
  if (pen.maybe()) pen.carve('square', pen.some(1, 2), chin - 3.5, chin - 2.2);
};

const snowman: Subject = (pen) => {
  const [head, belly, brim] = [pen.some(4, 5.4), pen.some(5.5, 7.5), pen.some(2, 3.5)];
  pen.center('square', head - 1.5, 0, brim);
  pen.center('square', head + 1.5, brim, brim + 1);
  pen.center('circle', head, brim, 11);
  pen.center('circle', belly, 9.5, 21);
  pen.stroke(MIDDLE - belly + 1, 13, 0, pen.some(6, 11));
  eyes(pen, 1, brim + 2.4, 1.5);
  for (let y = pen.some(12, 14); y < 18; y += pen.oneOf(2, 3) * pen.cell) pen.scratch(9.9, y);
};

const fish: Subject = (pen) => {
  pen.mirrors = false;
  const [top, bottom, tail] = [pen.some(4, 6.5), pen.some(15.5, 17.5), pen.some(13.5, 16)];
  const level = (top + bottom) / 2;
  const spread = pen.some(5, 8);
  pen.draw('circle', 0, top, tail + 1, bottom);
  pen.draw('triangle', PAGE, level - spread, tail - 1, level + 0.5);
  pen.draw('triangle', PAGE, level + spread, tail - 1, level - 0.5);
  pen.draw('triangle', pen.some(10, 12), top - pen.some(2.5, 4), 5, top + 1);
  pen.draw('triangle', pen.some(9, 11.5), PAGE, 6, bottom - 1);
  pen.erase('square', 3, level - 3, 5, level - 1);
  pen.scratch(0, level + 1.5, pen.some(1, 4), level + 1.5);
  if (pen.maybe(0.7)) pen.scratch(8, level - 2.5, 9.5, level, 8, level + 2.5);
  pen.stroke(pen.some(0, 3), pen.some(0, 2));
};

const duck: Subject = (pen) => {
  pen.mirrors = false;
  const [head, back, belly] = [pen.some(6.5, 8.5), pen.some(8.5, 10.5), pen.some(16, 18)];
  pen.draw('circle', 3, 0, 3 + head, head);
  pen.draw('triangle', 4, head / 2 - 0.5, 0, head / 2 + 2);
  pen.draw('square', 6, head - 1, pen.some(8.5, 10), back + 2);
  pen.draw('circle', pen.some(2, 4), back, 19, belly);
  pen.draw('triangle', PAGE, back - pen.some(1, 4), 13, back + 4);
  pen.scratch(6.2, 2.6);
  pen.scratch(8, back + 3, 10, belly - 3, pen.some(13, 15.5), belly - 3.5);
  if (pen.maybe()) pen.stroke(0, 19.5, PAGE, 19.5);
  else pen.stroke(11, belly - 1, 11, 19.5, pen.some(6, 9), 19.5);
};

const dog: Subject = (pen) => {
  pen.mirrors = false;
  const [chin, back, belly] = [pen.some(7, 8.5), pen.some(8.5, 10.5), pen.some(14, 16)];
  const rump = pen.some(16, 18);
  pen.draw('square', 3, 2, 8.5, chin);
  pen.draw('square', 0, chin - 3.2, 4, chin);
  pen.draw('triangle', 8.5, 0, 5, 3);
  pen.draw('square', 5, chin, 9, belly);
  pen.draw('square', 5, back, rump, belly);
  pen.stroke(rump - 0.5, back, 19.5, back - 3, pen.some(17, 20), pen.some(2, 6));
  for (const leg of [5, rump - 2]) {
    pen.draw('square', leg, belly, leg + 2, PAGE);
    if (pen.maybe(0.7)) pen.stroke(leg - 1, 19.5);
  }
  pen.scratch(5, 4.2);
  if (pen.maybe()) pen.erase('circle', 10, back + 1.5, pen.some(12, 14), belly - 1.8);
};

/** These can be made out at 10x10. The fine ones need more cells. */
export const BOLD_CREATURES: readonly Subject[] = [
  invader,
  invader,
  cat,
  bear,
  rabbit,
  ghost,
  skull,
  crab,
  octopus,
  fish,
  duck,
  dog,
];
export const FINE_CREATURES: readonly Subject[] = [robot, owl, butterfly, snowman];
