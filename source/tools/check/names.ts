export const EXERCISE_NAMES = ['code', 'compare', 'password', 'shapes'] as const;
export const USUAL_TIMEOUT = '5';
