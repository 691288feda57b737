// Replaces each ? in the list of nonogram subjects with a pose, or with - if there is none.
import fs from 'node:fs';
import { tsvFormat } from 'd3-dsv';
import { choosePose } from '../build/pictures/choose.ts';
import { LIST, readSubjects, UNUSED, WANTED, writePose } from '../build/pictures/subjects.ts';
import { SIDES } from '../source/puzzles/nonogram/levels.ts';

const subjects = readSubjects();
for (const level of Object.keys(SIDES)) {
  for (const subject of subjects.filter((each) => each[level] === WANTED)) {
    const pose = choosePose(subject, level);
    subject[level] = pose ? writePose(pose) : UNUSED;
    console.log(`${subject.name} at ${level}: ${subject[level]}`);
  }
}
fs.writeFileSync(LIST, `${tsvFormat(subjects)}\n`);
