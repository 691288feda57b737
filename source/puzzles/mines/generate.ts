// The dealer plays a field with its own loop, not the engine's: what a released seed deals depends on where that gets
// stuck, and it must move a mine under a game in progress.
import { between, pick, quickRandom, type Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import { lowestBit } from '../../engine/bits.ts';
import { type Generated, NO, UNDECIDED, YES } from '../kit/puzzle.ts';
import { type Clues, cluesFor } from './clues.ts';
import { Field } from './field.ts';
import {
  type Infer,
  type Inference,
  markFor,
  mineCount,
  noMinesLeft,
  overlap,
  subset,
  threeNumbers,
  WHOLE_FIELD,
} from './finders.ts';
import { TECHNIQUES } from './lessons.ts';
import { SIZES, type Size } from './levels.ts';

/** The techniques below this rank read one number, and are applied as the numbers change. */
const SINGLES = 2;
/** Those of the techniques from that rank on. */
const FINDERS = [noMinesLeft, subset, overlap, threeNumbers, mineCount];
/** The opening shows at most this share of the field, so that there is a game left to play. */
const LARGEST_OPENING = 0.55;
const MOST_PASSES = 12;

/** The simplest finding with a technique from one rank to another. `live` holds the numbers to try, in order. */
function simplestFinding(
  field: Field,
  live: readonly number[],
  lowest: number,
  highest: number,
): { finding: Inference; rank: number } | undefined {
  for (let rank = lowest; rank <= highest; rank++) {
    const find = FINDERS[rank - SINGLES] as Infer;
    for (const center of find === noMinesLeft || find === mineCount ? [WHOLE_FIELD] : live) {
      const finding = find(field, center);
      if (finding) return { finding, rank };
    }
  }
  return undefined;
}

/** Lays mines and plays the field. Wherever that would take a guess, it moves a mine and plays on. */
class Sapper {
  private readonly field: Field;
  private readonly isMine: Uint8Array;
  /** Open places whose surroundings have changed. */
  private readonly changed: number[] = [];
  private readonly isChanged: Uint8Array;
  /** Open places that may still have hidden neighbors. */
  private live: number[] = [];
  private start = 0;
  private random: Random = () => 0;

  constructor(private readonly size: Size) {
    this.field = new Field(size);
    this.isMine = new Uint8Array(this.field.marks.length);
    this.isChanged = new Uint8Array(this.field.marks.length);
  }

  /** A field that needs a technique from the lowest rank up, and none past the highest. Or nothing, this time. */
  lay(random: Random, lowest: number, highest: number): Generated<Clues> | undefined {
    const { field, size } = this;
    this.random = random;
    this.isMine.fill(0);
    field.numbers.fill(0);
    this.start = field.placeOf(between(random, 1, size.rows - 2) * size.columns + between(random, 1, size.columns - 2));
    for (let count = 0; count < size.mineCount; count++) this.setMine(this.freePlace(), 1);
    // A moved mine may spoil earlier steps, so only a pass that moves none counts.
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const { rank, moved } = this.play(lowest, highest);
      if (rank < lowest) return undefined;
      if (moved > 0) continue;
      const layout = new Uint8Array(size.rows * size.columns);
      for (let cell = 0; cell < layout.length; cell++) layout[cell] = this.isMine[field.placeOf(cell)] ? YES : NO;
      const clues = cluesFor(size, layout, field.cellAt(this.start));
      return { clues, solution: layout, hardest: TECHNIQUES[rank]?.name as string };
    }
    return undefined;
  }

  private play(lowest: number, highest: number): { rank: number; moved: number } {
    const { field, size } = this;
    field.cover(size.mineCount);
    this.live = [];
    if (this.openFirst() > LARGEST_OPENING * size.rows * size.columns) return { rank: -1, moved: 0 };
    let [rank, moved] = [SINGLES - 1, 0];
    for (this.applySingles(); field.hiddenCount > field.minesLeft; this.applySingles()) {
      this.live = this.live.filter((place) => field.hidden[place] !== 0);
      // Below the level only the strongest comparison is tried, as it finds all that the weaker one does.
      const found =
        simplestFinding(field, this.live, SINGLES, SINGLES) ??
        simplestFinding(field, this.live, Math.max(SINGLES + 1, lowest - 1), highest);
      if (found) {
        rank = Math.max(rank, found.rank);
        for (const place of found.finding.places) this.decide(place, found.finding.mark);
      } else {
        this.moveMine();
        moved++;
      }
    }
    return { rank, moved };
  }

  /** Gives the size of the opening. */
  private openFirst(): number {
    const { field, live } = this;
    this.decide(this.start, NO);
    for (const place of live) if (field.numbers[place] === 0) this.decideAround(place, NO);
    return live.length;
  }

  private applySingles(): void {
    const { field, changed } = this;
    while (changed.length > 0) {
      const place = changed.pop() as number;
      this.isChanged[place] = 0;
      if (!field.isLive(place)) continue;
      const mark = markFor(field.need(place), field.room(place));
      if (mark !== UNDECIDED) this.decideAround(place, mark);
    }
  }

  private decideAround(place: number, mark: number): void {
    const { field } = this;
    while (field.hidden[place] !== 0)
      this.decide(field.neighborAt(place, lowestBit(field.hidden[place] as number)), mark);
  }

  private decide(place: number, mark: number): void {
    this.field.mark(place, mark);
    if (mark === NO) this.live.push(place);
    this.noteChangesAround(place);
  }

  private noteChangesAround(place: number): void {
    const { isChanged, changed } = this;
    const { marks, hidden, stride } = this.field;
    for (let middle = place - stride; middle <= place + stride; middle += stride) {
      for (let other = middle - 1; other <= middle + 1; other++) {
        if (marks[other] !== NO || hidden[other] === 0 || isChanged[other] === 1) continue;
        isChanged[other] = 1;
        changed.push(other);
      }
    }
  }

  /** Takes a mine from where play is stuck, and puts it anywhere else. */
  private moveMine(): void {
    const { field, isMine, live, random } = this;
    const stuck = live.length > 0 ? field.placesIn(pick(random, live)) : field.placesWhere(() => true);
    const from = pick(
      random,
      stuck.filter((place) => isMine[place]),
    );
    const to = this.freePlace();
    this.setMine(from, 0);
    this.setMine(to, 1);
    for (const place of [from, to]) {
      const wasDecided = field.marks[place] !== UNDECIDED;
      if (wasDecided) field.unmark(place);
      if (wasDecided) this.decide(place, isMine[place] ? YES : NO);
      this.noteChangesAround(place);
    }
    this.live = live.filter((place) => place !== to);
  }

  /** Any safe place but the first one and its neighbors. */
  private freePlace(): number {
    const { field, size } = this;
    for (;;) {
      const place = field.placeOf(Math.floor(this.random() * size.rows * size.columns));
      const distance = Math.abs(place - this.start);
      if (!this.isMine[place] && distance > 1 && Math.abs(distance - field.stride) > 1) return place;
    }
  }

  private setMine(place: number, count: 0 | 1): void {
    const { numbers, steps } = this.field;
    this.isMine[place] = count;
    for (let way = 0; way < 8; way++) {
      const other = place + (steps[way] as number);
      numbers[other] = (numbers[other] as number) + (count ? 1 : -1);
    }
  }
}

const sappers = new Map<string, Sapper>();

export function* generate(level: string, seeded: Random): Work<Generated<Clues>> {
  const random = quickRandom(seeded);
  const sapper = sappers.get(level) ?? new Sapper(SIZES[level] as Size);
  sappers.set(level, sapper);
  const levels = TECHNIQUES.map((technique) => technique.level);
  for (;;) {
    const generated = sapper.lay(random, levels.indexOf(level), levels.lastIndexOf(level));
    if (generated) return generated;
    yield;
  }
}
