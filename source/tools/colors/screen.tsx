import { type ReactNode, useReducer, useState } from 'react';
import type { ToolProps } from '../../ui/entry.ts';
import { OPENING, reduceLab } from './lab.ts';
import { BuilderPage } from './pages/builder.tsx';
import { ChartPage } from './pages/chart.tsx';
import { DecodePage } from './pages/decode.tsx';
import { MatchPage } from './pages/match.tsx';
import { Tour } from './pages/tour.tsx';

export function Tool({ values }: ToolProps): ReactNode {
  const [lab, dispatch] = useReducer(reduceLab, OPENING);
  const [touring, setTouring] = useState(Boolean(values.demo));
  const page = { lab, dispatch, startTour: () => setTouring(true) };
  if (touring) return <Tour onEnd={() => setTouring(false)} />;
  if (lab.page === 'build') return <BuilderPage {...page} />;
  if (lab.page === 'match') return <MatchPage {...page} />;
  if (lab.page === 'decode') return <DecodePage {...page} />;
  return <ChartPage name={lab.page} {...page} />;
}
