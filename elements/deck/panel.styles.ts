import { css } from 'lit'

export const panelStyles = css`
  :host {
    container: panel / inline-size;
    height: 100%;
    min-height: 0;
  }
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--deck-page);
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 4px 12px 8px 8px;
    border-bottom: 0.5px solid var(--deck-outline);
  }
  h2 {
    padding: 0 8px;
    font: var(--dsw-font-s-14);
  }
  dshd-menu::part(trigger) {
    padding: 0 6px 0 8px;
    color: var(--deck-text);
    font: var(--dsw-font-s-14);
  }
  .scroller {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
    /* The scrollbar's gutter is the rest of the right margin, so the cards keep their width when it appears. */
    padding: 12px 11px 12px 16px;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
  .scroller > * {
    flex: none;
  }
  dshd-topic-footer {
    padding: 10px 16px;
    border-top: 0.5px solid var(--deck-outline);
  }
  .outcome {
    position: absolute;
    inset: auto 16px 66px;
  }
  .outcome dshd-notice {
    box-shadow: var(--dsw-elevation-prominent);
  }
  .outcome .passing {
    width: fit-content;
    margin: auto;
    padding: 8px 14px;
    border-radius: var(--dsw-radius-md);
    background: var(--deck-primary);
    color: var(--deck-text-on-primary);
    animation: pass 3s forwards;
  }
  .outcome:has(.passing) {
    pointer-events: none;
  }
  @keyframes pass {
    90% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
`
