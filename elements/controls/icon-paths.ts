/** Outlines on DSH's 16 px icon grid, drawn with a 1 px stroke. */
export const ICON_PATHS = {
  alert: 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5M8 4.75v4M8 11v.25',
  check: 'M3.25 8.5l3.25 3.25l6.25-7',
  chevronDown: 'M4.5 6.5L8 10l3.5-3.5',
  chevronLeft: 'M9.75 4l-4 4l4 4',
  chevronRight: 'M6.25 4l4 4l-4 4',
  close: 'M4 4l8 8M12 4l-8 8',
  deck: 'M4 5.5h8a2 2 0 0 1 2 2v4.5a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2M4 2.75h8M5.75 9.75l1.6 1.6l2.9-3.1',
  edit: 'M2.5 13.5l.6-3.1l7.7-7.7a1.5 1.5 0 0 1 2.1 0l.4.4a1.5 1.5 0 0 1 0 2.1l-7.7 7.7zM9.5 4l2.5 2.5',
  file: 'M9 2H5a1.5 1.5 0 0 0-1.5 1.5v9A1.5 1.5 0 0 0 5 14h6a1.5 1.5 0 0 0 1.5-1.5v-7zM9 2v3.5h3.5',
  go: 'M8 13V3M3.75 7.25L8 3l4.25 4.25',
  plus: 'M8 2.75v10.5M2.75 8h10.5',
  regenerate: 'M13.6 9.25A5.75 5.75 0 1 1 12.4 4.3L13.75 6M13.75 2.5V6h-3.5',
  search: 'M7.25 2.5a4.75 4.75 0 1 0 0 9.5a4.75 4.75 0 1 0 0-9.5M10.75 10.75l2.75 2.75',
  spinner: 'M8 2a6 6 0 1 0 6 6',
  star: 'M8 2l1.85 3.9l4.15.55l-3.05 2.95l.8 4.25L8 11.6l-3.75 2.05l.8-4.25L2 6.45l4.15-.55z',
  trash:
    'M2.25 4.25h11.5M6 4.25V2.5h4v1.75M3.75 4.25l.5 8.1a1.5 1.5 0 0 0 1.5 1.4h4.5a1.5 1.5 0 0 0 1.5-1.4l.5-8.1M6.5 7v4M9.5 7v4',
} as const

export type IconName = keyof typeof ICON_PATHS
