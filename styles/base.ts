import { css } from 'lit'

/** What DSH's page styles would give us, if they reached into a shadow root. */
export const base = css`
  :host {
    display: block;
    color: var(--deck-text);
    font: var(--dsw-font-xs-13);
  }
  :host,
  * {
    box-sizing: border-box;
    corner-shape: var(--dsw-corner-shape);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :where(h2, h3, p, ul, ol, pre) {
    margin: 0;
    padding: 0;
    font: inherit;
  }
  :focus-visible {
    outline: var(--dsw-focus-ring-width) solid var(--deck-accent);
    outline-offset: 1px;
  }
  ::-webkit-scrollbar {
    width: 5px;
    height: 5px;
  }
  ::-webkit-scrollbar-thumb {
    border-radius: var(--dsw-radius-xs);
    background: var(--deck-scrollbar);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  svg {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .one-line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .quiet {
    color: var(--deck-text-quiet);
    font: var(--dsw-font-xxs-12);
  }
  .aside {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 32px 16px;
    color: var(--deck-text-quiet);
    text-align: center;
  }
  blockquote {
    margin: 4px 0 0;
    padding-inline-start: 8px;
    border-inline-start: 2px solid var(--deck-rule);
  }
  .warn {
    color: var(--deck-text-warn);
  }
  .error {
    color: var(--deck-text-error);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .spinner {
    color: var(--deck-accent);
    stroke-width: 1.3;
  }
  @media (prefers-reduced-motion: no-preference) {
    .spinner {
      animation: spin 1s linear infinite;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`
