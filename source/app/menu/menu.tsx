import { useApp } from 'ink';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { type Listing, MENU, OPEN } from '../../catalog.ts';
import { itemAt, windowStart } from '../../core/lists.ts';
import { unfinishedDailies } from '../../play/dailies.ts';
import { fiveOn } from '../../play/day.ts';
import { markOf } from '../../play/marks.ts';
import { dueIn } from '../../play/train/progress.ts';
import type { Archive } from '../../store/archive.ts';
import { logo } from '../../ui/art/lettering.ts';
import { PageContext, useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Column, Lines } from '../../ui/layout.tsx';
import { Picture } from '../../ui/picture.tsx';
import { onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { useToday } from '../use-today.ts';
import { type Area, blockWith, rowOf } from './blocks.ts';
import { ABOUT, directory } from './help.ts';
import { type Layout, layoutFor } from './layout.ts';
import { composed, drawnBlock, MARKS, type Showing } from './lists.ts';
import { moveTo, placeIn } from './place.ts';
import { PreviewCard } from './preview-card.tsx';
import type { PreviewProps } from './previews.ts';
import { todayCard, todayStrip } from './todays-set.ts';
import { useChoosing } from './use-choosing.ts';
import { useProgress } from './use-progress.ts';

let showcase: typeof import('./showcase.tsx') | undefined;

/** The large preview's code is loaded only in a window that has room for it. */
function LargePreview(props: PreviewProps): ReactNode {
  const { wait } = useArcade();
  const [module, setModule] = useState(showcase);
  useLayoutEffect(() => {
    if (module) return;
    wait(
      import('./showcase.tsx').then((loaded) => {
        showcase = loaded;
        setModule(loaded);
      }),
    );
  }, []);
  return module && <module.Showcase {...props} />;
}

function At({ area, children }: { area: Area; children: ReactNode }): ReactNode {
  return (
    <Column position="absolute" left={area.x} top={area.y} width={area.columns} height={area.rows}>
      {children}
    </Column>
  );
}

function Lists({ layout, selected, marks, lit }: Showing & { layout: Layout; selected: Listing }): ReactNode {
  const theme = useTheme();
  const { blocks, rows } = layout;
  const atRest = useMemo(
    () => blocks.map((block) => drawnBlock(block, { marks, lit }, theme)),
    [blocks, marks, lit, theme],
  );
  const own = blockWith(blocks, selected);
  const lines = composed(atRest.with(blocks.indexOf(own), drawnBlock(own, { selected, marks, lit }, theme)));
  const top = windowStart(lines.length, rows, rowOf(own, selected));
  return <Picture lines={lines.slice(top, top + rows)} />;
}

export function Menu({ archive, from }: { archive: Archive; from?: Listing }): ReactNode {
  const { exit } = useApp();
  const { open } = useArcade();
  const [theme, room, today] = [useTheme(), useRoom(), useToday(archive)];
  // With no border, the menu has the whole window but for the footer.
  const [columns, rows] = [room.columns + 4, room.rows + 2];
  const layout = useMemo(() => layoutFor(MENU, { columns, rows }), [columns, rows]);
  const initial = (): Listing => (from && MENU.includes(from) ? from : placeIn(archive));
  const { selected, lit, search, retype, keys, back } = useChoosing(initial, layout.blocks);
  useLayoutEffect(() => moveTo(archive, selected), [archive, selected]);

  const marks = useMemo(() => {
    const dailies = unfinishedDailies(archive);
    return new Map(MENU.map((listing) => [listing, markOf(archive, listing.name, today, dailies)]));
  }, [archive, today]);
  const title = useMemo(() => logo(theme, layout.logo === 'small', layout.logo === 'huge'), [theme, layout]);
  const progress = useProgress(archive);
  const due = dueIn(progress, today).length;
  const set = useMemo(
    () =>
      layout.today
        ? todayCard(archive, today, due, layout.today, theme)
        : [todayStrip(archive, today, due, columns - 2, theme)],
    [archive, today, due, layout, columns, theme],
  );
  const page = useMemo(
    () => ({
      title: 'Puzzle Arcade',
      rules: ABOUT,
      contents: directory,
      keys: [{ keys: ['q'], label: 'quit', run: () => exit() }],
    }),
    [exit],
  );
  const { preview, gaps } = layout;
  const Preview = layout.isLarge ? LargePreview : PreviewCard;
  const mark = marks.get(selected);

  return (
    <PageContext value={page}>
      <Screen
        borderless
        keys={keys}
        back={back}
        onPaste={(text) => open(OPEN, { text })}
        typing={search !== undefined}
        pointers={{
          entry: onClick(({ index }) => open(itemAt(MENU, index).name)),
          daily: onClick(({ index }) => {
            const { game, level } = itemAt(fiveOn(today), index);
            open(game, { daily: today, level });
          }),
        }}
      >
        <Picture lines={title} />
        <Column
          width={layout.columns}
          height={layout.rows}
          marginTop={Number(gaps >= 3 || layout.logo === 'huge')}
          marginBottom={Number(gaps >= 2 && !layout.today)}
        >
          <Lists {...{ layout, selected, marks, lit }} />
          {layout.today && (
            <At area={layout.today}>
              <Picture lines={set} />
            </At>
          )}
          {preview && (
            <At area={preview}>
              <Preview
                listing={selected}
                archive={archive}
                progress={progress}
                note={mark && MARKS[mark].note}
                size={preview}
              />
            </At>
          )}
        </Column>
        {!preview && <Lines lines={[theme.text(selected.hue)(selected.blurb)]} />}
        {search ? (
          <search.FindLine
            text={search.text}
            match={search.matches.find(({ listing }) => listing === selected)}
            count={search.matches.length}
            onChange={retype}
          />
        ) : (
          <Lines lines={layout.today ? [''] : set} />
        )}
      </Screen>
    </PageContext>
  );
}
