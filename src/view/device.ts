export const isTouch = matchMedia('(pointer: coarse)').matches;

export const isPhone = isTouch && matchMedia('(max-width: 768px) or (max-height: 480px)').matches;
