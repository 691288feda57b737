import { MIDDLE, PAGE, type Pen, type Subject } from './pen.ts';

function ground(pen: Pen): void {
  pen.stroke(pen.some(-4, 5), 19.5, PAGE - pen.some(-4, 5), 19.5);
}

/** A sun, a moon or a star in a top corner, where the picture has left room. */
function sky(pen: Pen): void {
  pen.mirrors = false;
  const size = pen.some(3, 5.5);
  const [left, top] = [pen.oneOf(0, PAGE - size), pen.some(0, 1.5)];
  if (!pen.isClear(left, top, left + size, top + size)) return;
  pen.draw(pen.oneOf('circle', 'circle', 'diamond'), left, top, left + size, top + size);
  if (size > 3.5 * pen.cell && pen.maybe()) pen.erase('circle', left + size / 2, top + 1, left + size, top + size - 1);
}

const house: Subject = (pen) => {
  const [eaves, wall] = [pen.some(7.5, 10.5), pen.some(6.5, 8.5)];
  pen.center('pyramid', pen.some(9, 10.4), 0, eaves);
  pen.center('square', wall, eaves, PAGE);
  if (pen.maybe(0.6)) pen.carve('circle', pen.some(1, 2), eaves - 5, eaves - 2);
  pen.mirrors = pen.maybe(0.4);
  const [pane, sill] = [MIDDLE - wall + 2, eaves + pen.some(1.5, 3)];
  pen.erase('square', pane, sill, pane + (pen.mirrors ? 2.2 : pen.some(3, 5)), sill + pen.some(2.5, 4.5));
  const door = pen.mirrors ? 8.6 : pen.some(10.5, 12);
  pen.erase('square', door, eaves + pen.some(3, 5), door + 3, PAGE);
  pen.mirrors = false;
  if (pen.maybe(0.7)) pen.draw('square', 14, pen.some(0.5, 2.5), 16.4, eaves);
  sky(pen);
};

const pine: Subject = (pen) => {
  const [tiers, foot, widest] = [
    pen.size > 10 ? pen.count(3, 4) : pen.count(2, 3),
    pen.some(15, 17),
    pen.some(8, 10.4),
  ];
  for (let tier = 1; tier <= tiers; tier++) {
    const bottom = (foot * tier) / tiers;
    pen.center('pyramid', (widest * (tier + 1)) / (tiers + 1), tier === 1 ? 0 : bottom - (1.7 * foot) / tiers, bottom);
  }
  pen.center('square', pen.some(1, 2.2), foot, PAGE);
  if (pen.maybe()) ground(pen);
  pen.mirrors = false;
  for (let bauble = pen.count(0, pen.size / 4); bauble > 0; bauble--)
    pen.scratch(pen.some(7, 13), pen.some(7, foot - 2));
  sky(pen);
};

const appleTree: Subject = (pen) => {
  const crown = pen.some(11, 13.5);
  pen.center('circle', pen.some(5.5, 7.5), 0, crown - 2);
  pen.draw('circle', pen.some(0, 1.5), pen.some(3, 5), 9, crown);
  pen.center('square', pen.some(1, 2.2), 8, PAGE);
  pen.center('pyramid', pen.some(3, 6), 16.5, PAGE);
  if (pen.maybe()) ground(pen);
  pen.mirrors = false;
  for (let apple = pen.count(2, pen.size / 2.5); apple > 0; apple--)
    pen.scratch(pen.some(4, 16), pen.some(3, crown - 3));
};

const rocket: Subject = (pen) => {
  const [reach, nose, tail] = [pen.some(3.2, 4.8), pen.some(5, 7.5), pen.some(14, 16.5)];
  pen.center('pyramid', reach, 0, nose);
  pen.center('square', reach, nose, tail);
  pen.draw('triangle', MIDDLE - reach + 0.5, pen.some(8, 11), pen.some(0, 3), tail + pen.some(1, 3.5));
  pen.center('pyramid', reach - 1.4, PAGE, tail + pen.cell);
  pen.carve('circle', reach - 2, nose, nose + pen.some(2, 4));
  if (pen.maybe()) pen.carve('square', reach - 2, tail - 3.4, tail - 2);
  sky(pen);
};

const sailboat: Subject = (pen) => {
  pen.mirrors = false;
  const [mast, deck] = [pen.some(8, 11), pen.some(14, 16)];
  const boom = deck - pen.cell;
  pen.stroke(mast, 0, mast, deck);
  pen.draw('triangle', mast, pen.some(0, 1.5), pen.some(17, PAGE), boom);
  pen.draw('triangle', mast - 1.5 * pen.cell, pen.some(2, 6), pen.some(0, 2), boom);
  if (pen.maybe()) pen.scratch(mast + 2, boom - 3.5, mast + pen.some(3, 6), boom - 3.5);
  pen.mirrors = true;
  pen.center('pyramid', pen.some(9.5, 11), deck + pen.some(10, 14), deck);
  if (pen.size > 10 && pen.maybe()) pen.scratch(pen.some(6, 8), deck + 2);
  sky(pen);
};

const vase: Subject = (pen) => {
  const [rim, belly, neck] = [pen.some(9.5, 11), pen.some(4.5, 7), pen.some(2, 3)];
  pen.center('square', neck + 1.8, rim, rim + 1);
  pen.center('square', neck, rim, PAGE);
  pen.center('circle', belly, rim + 2, 20.5);
  pen.carve(pen.oneOf('diamond', 'square'), pen.some(1, 2.6), rim + 5, 18);
  const [bloom, top] = [pen.some(4, 5.5), pen.some(1, 4)];
  pen.stroke(9.4, rim, bloom / 2, top + bloom / 2);
  pen.draw(pen.oneOf('circle', 'diamond'), 0, top, bloom, top + bloom);
  pen.stroke(9.9, rim, 9.9, 3);
  pen.center(pen.oneOf('circle', 'diamond'), pen.some(2, 2.8), 0, pen.some(4, 5.5));
  if (pen.size > 10) pen.scratch(bloom / 2, top + bloom / 2);
};

const flower: Subject = (pen) => {
  const [reach, chin] = [pen.some(4.5, 6.5), pen.some(9.5, 12)];
  if (pen.maybe()) {
    pen.center('circle', reach, -4, chin);
    pen.erase('pyramid', MIDDLE - reach + 1, pen.some(3, 5), MIDDLE, 0);
  } else {
    pen.center('circle', reach * 0.55, 0, chin);
    pen.center('circle', reach + 1, chin * 0.22, chin * 0.78);
    pen.carve('circle', pen.some(1, 2), chin * 0.35, chin * 0.65);
  }
  pen.stroke(9.9, chin - 1, 9.9, 19.5);
  if (pen.maybe()) ground(pen);
  pen.mirrors = pen.maybe();
  const tip = pen.some(0, 3);
  pen.draw('triangle', tip, chin + pen.some(1, 2), 8, 17);
  pen.stroke(6, 16.5, 9, 18);
  pen.mirrors = false;
  pen.stroke(11, 18, PAGE - tip, pen.some(12, 15));
};

const mushroom: Subject = (pen) => {
  const [brim, stalk] = [pen.some(9.5, 12.5), pen.some(2.6, 4.6)];
  pen.center('circle', pen.some(9, 10.4), 0, 2 * brim - 3);
  pen.carve('square', MIDDLE, brim, PAGE);
  pen.center('square', stalk, brim, PAGE);
  if (stalk > 1.6 * pen.cell && pen.maybe(0.7)) pen.carve('square', stalk - pen.cell, brim, PAGE - pen.cell);
  if (pen.maybe()) ground(pen);
  pen.mirrors = pen.maybe();
  for (const left of [pen.some(2.5, 4.5), pen.some(8, 9), pen.some(13, 15)]) {
    const [top, size] = [left > 7 && left < 10 ? pen.some(2, 4) : pen.some(4.5, brim - 5), pen.some(2, 3.4)];
    pen.erase('circle', left, top, left + size, top + size);
  }
};

const castle: Subject = (pen) => {
  const [tower, wall, roof] = [pen.some(4, 6), pen.some(9, 12), pen.some(4, 7)];
  pen.center('square', MIDDLE, wall, PAGE);
  pen.draw('square', 0, roof, tower, PAGE);
  if (pen.maybe()) pen.draw('pyramid', 0, roof - 4.5, tower, roof);
  else pen.scratch(tower / 2, roof, tower / 2, roof + 1);
  pen.scratch(tower / 2, roof + 3.5, tower / 2, roof + pen.some(4, 7));
  const keep = pen.some(3.5, 6);
  pen.center('square', 2, keep, wall);
  pen.carve('circle', pen.some(2, 3.5), wall + pen.some(2, 4), 26);
  pen.mirrors = false;
  pen.stroke(9.9, keep, 9.9, 0, pen.some(11, 14), pen.some(0, 2));
};

const heart: Subject = (pen) => {
  const top = pen.some(0, 1.5);
  pen.center('heart', MIDDLE, top, PAGE);
  const inside = pen.oneOf('heart', 'diamond', undefined);
  if (inside) pen.carve(inside, pen.some(3, 6.5), top + pen.some(4, 6), pen.some(13, 16.5));
  pen.mirrors = false;
  if (!inside) pen.scratch(pen.some(2, 3), pen.some(6, 9), 3, 5, pen.some(4, 6), 3.5);
  if (pen.maybe()) pen.stroke(0, 19.5, pen.some(4, 6), 14.5);
};

const trophy: Subject = (pen) => {
  const [reach, bowl] = [pen.some(4.5, 6.2), pen.some(10.5, 13.5)];
  pen.center('circle', reach, -bowl, bowl);
  const grip = pen.some(1.5, 3);
  pen.stroke(MIDDLE - reach, grip, pen.some(0, 1.5), grip, 1, pen.some(5, 7), 7, bowl - 2.5);
  pen.center('square', pen.some(0.9, 1.8), bowl - 1, PAGE);
  pen.center(pen.oneOf('pyramid', 'square'), pen.some(4, 6.5), pen.some(15.5, 17.5), PAGE);
  if (pen.maybe(0.8)) pen.carve(pen.oneOf('diamond', 'heart'), pen.some(1.5, 3), 2.5, pen.some(6, 8.5));
};

const umbrella: Subject = (pen) => {
  const brim = pen.some(8.5, 11);
  pen.center('circle', pen.some(9.4, 10.4), pen.some(0.5, 2), 2 * brim);
  pen.carve('square', MIDDLE, brim, PAGE);
  if (pen.size > 10) pen.scratch(7.5, 4, 5.5, brim - 2.5);
  pen.stroke(0, brim);
  pen.mirrors = false;
  const hook = pen.some(4.5, 7);
  pen.stroke(MIDDLE, 0, MIDDLE, 18, 9, 19.5, hook + 1, 19.5, hook, 18, hook, pen.some(15.5, 17.5));
  for (const x of [pen.some(0, 2.5), pen.some(13.5, 15.5), pen.some(17.5, 20)]) {
    const y = pen.some(brim + 3, 18);
    if (pen.maybe(0.7)) pen.stroke(x, y, x, y + 1.5);
  }
};

const anchor: Subject = (pen) => {
  const [bowl, thick] = [pen.some(10, 13), pen.some(2, 3.2)];
  pen.center('circle', 9, 3, PAGE);
  pen.carve('circle', 9 - thick, 3, PAGE - thick);
  pen.carve('square', MIDDLE, 0, bowl);
  pen.draw('pyramid', 0, bowl - 2, pen.some(4.5, 6), bowl + 2);
  pen.center('square', 1, 3, PAGE);
  const ring = pen.some(4.6, 6);
  pen.center('circle', ring / 2 + 0.4, 0, ring);
  pen.carve('square', 1, 1.6, ring - 1.8);
  pen.center('square', pen.some(3.2, 5.5), ring + 1, ring + pen.some(2, 3));
};

const cup: Subject = (pen) => {
  pen.mirrors = false;
  const [rim, left, right] = [pen.some(6.5, 9), pen.some(0.5, 3), pen.some(13, 15)];
  pen.draw('circle', right - 3, rim + 1, PAGE, pen.some(15, 17));
  pen.erase('square', right, rim + 3, PAGE - 2.2, pen.some(12.8, 14.4));
  pen.draw('square', left, rim, right, 14);
  pen.draw('circle', left, rim + 1, right, 19);
  pen.stroke(0, 19.5, pen.some(15, 19), 19.5);
  if (pen.maybe(0.7)) pen.erase(pen.oneOf('heart', 'diamond'), left + 3.4, rim + 2.4, right - 3.4, 16);
  for (let x = left + pen.some(1, 3); x < right - 2; x += pen.some(4, 6)) {
    pen.stroke(x, rim - 1.5 * pen.cell - 0.5, x + 1.5, rim / 2 - 0.5, x, pen.some(0, 1.5));
  }
};

export const BOLD_THINGS: readonly Subject[] = [
  house,
  pine,
  appleTree,
  rocket,
  sailboat,
  mushroom,
  castle,
  heart,
  umbrella,
  anchor,
];
export const FINE_THINGS: readonly Subject[] = [vase, flower, trophy, cup];
