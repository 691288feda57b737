import { latinScreen } from '../../logic/latin/board.tsx';
import { kind } from './kind.ts';
import { style } from './style.ts';

export const { Board, view, arrange, caption } = latinScreen(kind, style);
