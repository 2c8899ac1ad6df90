/** Outlines on DSH's 16 px icon grid, drawn with a 1 px stroke. */
export const ICON_PATHS = {
  alert: 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5M8 4.75v4M8 11v.25',
  check: 'M3.25 8.5l3.25 3.25l6.25-7',
  chevronDown: 'M4.5 6.5L8 10l3.5-3.5',
  chevronRight: 'M6.25 4l4 4l-4 4',
  close: 'M4 4l8 8M12 4l-8 8',
  deck: 'M4 5.5h8a2 2 0 0 1 2 2v4.5a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2M4 2.75h8M5.75 9.75l1.6 1.6l2.9-3.1',
  go: 'M8 13V3M3.75 7.25L8 3l4.25 4.25',
  plus: 'M8 2.75v10.5M2.75 8h10.5',
  search: 'M7.25 2.5a4.75 4.75 0 1 0 0 9.5a4.75 4.75 0 1 0 0-9.5M10.75 10.75l2.75 2.75',
  spinner: 'M8 2a6 6 0 1 0 6 6',
  star: 'M8 2l1.85 3.9l4.15.55l-3.05 2.95l.8 4.25L8 11.6l-3.75 2.05l.8-4.25L2 6.45l4.15-.55z',
} as const

export type IconName = keyof typeof ICON_PATHS
