export const EXERCISE_NAMES = ['code', 'compare', 'password', 'shapes'] as const;
export const USUAL_TIMEOUT = '5';
export type ExerciseName = (typeof EXERCISE_NAMES)[number];
