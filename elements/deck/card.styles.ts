import { css } from 'lit'

export const cardStyles = css`
  :host {
    display: grid;
    min-width: 0;
  }
  article {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 12px 12px 10px;
    border: 0.5px solid var(--deck-outline-strong);
    border-radius: var(--dsw-radius-lg);
    background: var(--deck-card);
  }
  article.kept {
    border-color: var(--deck-accent);
    box-shadow: inset 0 0 0 0.5px var(--deck-accent);
  }
  article.excluded {
    border-style: dashed;
    background: none;
    color: var(--deck-text-quiet);
  }
  .head {
    gap: 10px;
  }
  .title {
    gap: 0;
    margin: -3px -6px -3px 0;
  }
  .mark[aria-pressed='true'] {
    color: var(--deck-text-accent);
  }
  .mark[aria-pressed='true']:not(:hover) {
    background: none;
  }
  .mark[aria-pressed='true'] svg {
    fill: currentColor;
  }
  h3 {
    display: flex;
    font: var(--dsw-font-s-strong-14);
  }
  h3 a {
    display: flex;
    min-width: 0;
    border-radius: var(--dsw-radius-xs);
  }
  h3 a:not([href]) {
    text-decoration: none;
  }
  .owner {
    flex-shrink: 6;
    min-width: 28px;
    color: var(--deck-text-quiet);
    font: var(--dsw-font-s-14);
  }
  .stars {
    color: var(--deck-text);
  }
  .star {
    width: 13px;
    height: 13px;
    margin-inline-end: 3px;
    stroke-width: 1.3;
    vertical-align: -2px;
  }
  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }
  /* Imported text has lines of its own, and no limit. */
  .words > * {
    max-height: 24lh;
    overflow-y: auto;
    white-space: pre-line;
  }
  .field.small:not(:hover, :focus-within) {
    background: none;
  }
  .excluded dshd-picture {
    opacity: 0.6;
    filter: grayscale(1);
  }
  /* The end of the row is too short to write in. */
  .field:has(:focus:not(:placeholder-shown, [readonly])) {
    position: absolute;
    inset: 0;
  }
  .actions {
    position: relative;
    gap: 4px;
  }
  .actions button {
    padding-inline-start: 7px;
  }
  .quiet span {
    display: inline-block;
  }
`
