import { type ReactNode, useState } from 'react';
import { clockTime } from '../../core/dates.ts';
import { techniqueTitle } from '../../core/grade.ts';
import { clamp } from '../../core/lists.ts';
import { type Drill, readTechnique } from '../../core/training.ts';
import { sentences, unbroken } from '../../core/words.ts';
import { asideWords, taskWords } from '../../play/train/drill-game.ts';
import { type DrillResult, isSlow } from '../../play/train/schedule.ts';
import type { Bindings } from '../../ui/bindings.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { keySpot } from '../../ui/pointer.ts';
import type { Hue, Theme } from '../../ui/theme.ts';
import { partOf, type ShownHint } from '../game/use-hint.ts';
import { hintWords } from '../game/words.ts';
import type { Classroom } from './course.ts';
import { TrainingTable } from './training-table.tsx';
import { type Ending, useDrill } from './use-drill.ts';

export interface DrillTableProps {
  classroom: Classroom;
  drill: Drill;
  /** In Practice the player is not told the technique. */
  isNamed: boolean;
  /** Where the position is from, if that is worth saying. */
  origin?: string;
  status: string;
  /** A key has just led here from another drill. */
  isFollowing: boolean;
  onEnd(result: DrillResult): void;
  onNext(): void;
}

/** A long reason opens on what it concludes, before its first link. */
const CONCLUSION = -1;

function banner({ outcome, seconds, verdict }: Ending, level: string, theme: Theme): string {
  const [text, hue]: [string, Hue] =
    outcome !== 'missed' ? ['✓ RIGHT', 'green'] : verdict ? ['✗ MISSED', 'red'] : ['THE ANSWER', 'gold'];
  const time = `in ${clockTime(Math.max(1, Math.round(seconds)))}`;
  return sentences(
    theme.badge(hue)(theme.bold(unbroken(` ${text} `))),
    outcome === 'helped' && 'with a hint.',
    outcome === 'right' && (isSlow(level, seconds) ? `${time}. That was slow, so it comes back sooner.` : `${time}.`),
  );
}

/** One drill, from its question to its answer. */
export function DrillTable(props: DrillTableProps): ReactNode {
  const { classroom, drill, isNamed, origin, status, isFollowing, onEnd, onNext } = props;
  const theme = useTheme().withHue(classroom.listing.hue);
  const { compact } = useRoom();
  const { name, level, lesson } = readTechnique(classroom.trainer.techniques, drill.technique);
  const drilling = useDrill(drill, isFollowing, ({ outcome, seconds }) =>
    onEnd({ game: classroom.listing.name, technique: name, level, puzzle: drill.puzzle, outcome, seconds }),
  );
  const { state, aside, isNudged, isSteady, ending } = drilling;
  const { answer } = drill;
  const [reading, setReading] = useState({ isProof: false, link: CONCLUSION });
  const common = { classroom, status, onShowing: drilling.onShowing };

  if (!ending) {
    const marking = isNamed ? taskWords(drill) : 'Make a move that it proves.';
    const task = answer.strikes ? 'With the pencil on, strike a mark that it rules out.' : marking;
    const question = `${theme.strong(isNamed ? `${techniqueTitle(name)}.` : 'Find the simplest step.')} ${task}`;
    const said = aside ? theme.bold(asideWords(aside, isNamed ? name : undefined)) : undefined;
    const nudge =
      isNudged && `${theme.strong('Hint:')} ${sentences(!isNamed && `${techniqueTitle(name)}.`, answer.nudge)}`;
    const words = [
      said ?? (nudge || question),
      said && nudge,
      compact && drill.candidates && theme.muted('A larger window shows every pencil mark.'),
      !said && !nudge && theme.muted(origin ?? (isNamed ? lesson : '')),
    ];
    const keys: Bindings = [
      {
        keys: ['t'],
        label: isNudged ? 'answer' : 'hint',
        vital: true,
        run: isNudged ? drilling.giveUp : drilling.nudge,
      },
      { keys: ['q'], label: 'give up', run: drilling.giveUp },
    ];
    return (
      <TrainingTable
        {...common}
        scene={{ state, over: false, drill: answer, ...(isNudged && { focus: answer.focus, stage: 'nudge' }) }}
        words={words.flatMap((paragraph) => paragraph || [])}
        keys={keys}
        technique={isNamed ? name : undefined}
        onMove={isSteady ? drilling.move : undefined}
        needsTools
      />
    );
  }

  const { verdict } = ending;
  const wrong = verdict?.outcome === 'wrong' ? verdict : undefined;
  const proof = reading.isProof ? wrong : undefined;
  const hint = proof?.proof ?? (verdict?.outcome === 'right' ? verdict.step : answer);
  const shown: ShownHint = { hint, stage: 'reason', link: reading.link };
  const lastLink = (hint.links?.length ?? 1) - 1;
  // A proof of one link is short enough to stand beside the answer.
  const isProofLong = (wrong?.proof.links?.length ?? 0) > 2;
  const fault = wrong && (isProofLong ? `${wrong.fault} Press w for why.` : wrong.proof.reason);
  const conclusion = `${theme.strong(`${techniqueTitle(name)}.`)} What it proves is lit. ${keySpot('right', theme.bold(unbroken('Press →')))} to see why.`;
  const keys: Bindings = [
    { keys: ['enter', 'n'], label: 'next', vital: true, run: (key) => (isSteady || key === 'n') && onNext() },
    isProofLong && {
      keys: ['w'],
      label: proof ? 'the answer' : 'why not',
      vital: true,
      run: () => setReading({ isProof: !proof, link: proof ? CONCLUSION : 0 }),
    },
  ];
  return (
    <TrainingTable
      {...common}
      scene={{ state: proof?.state ?? state, over: false, drill: answer, focus: partOf(shown).focus, stage: 'reason' }}
      words={[
        ...(proof ? [] : [sentences(banner(ending, level, theme), fault)]),
        ...(hint.links && reading.link === CONCLUSION ? [conclusion] : hintWords(shown, theme)),
      ]}
      keys={keys}
      technique={name}
      onStep={
        lastLink > 0
          ? (by) => setReading({ ...reading, link: clamp(reading.link + by, proof ? 0 : CONCLUSION, lastLink) })
          : undefined
      }
    />
  );
}
