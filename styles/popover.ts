import { css } from 'lit'

/** A menu's surface, hung from the button that opens it. */
export const popover = css`
  [popovertarget] {
    anchor-name: --trigger;
  }
  [popover] {
    position-anchor: --trigger;
    position-area: bottom span-right;
    padding: 4px;
    border: 0.5px solid var(--deck-rule);
    border-radius: var(--dsw-radius-lg);
    background: var(--deck-raised);
    box-shadow: var(--dsw-elevation-prominent);
  }
  [popover] button:not(:hover) {
    background: inherit;
  }
  [popover] :is([aria-checked='false'], [aria-current='false']) svg {
    visibility: hidden;
  }
`
