export const wantsLessMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const isByTouch = (): boolean => matchMedia('(pointer: coarse)').matches;
