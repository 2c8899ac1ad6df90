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
  .top > .row {
    gap: 2px;
    min-height: 28px;
  }
  .heading {
    flex: 1 0 auto;
  }
  h2 {
    padding: 0 8px 0 4px;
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
    /* Clear of the tray, and of the comparison's fixed headings. */
    scroll-padding: 76px 0 56px 136px;
  }
  .scroller > * {
    flex: none;
  }
  section > .cause {
    flex: none;
    border-radius: 0;
  }
  .footer {
    padding: 10px 16px;
    border-top: 0.5px solid var(--deck-outline);
  }
  .tray {
    position: sticky;
    bottom: 0;
    gap: 2px;
    margin: auto auto 0;
    padding: 4px;
    border: 0.5px solid var(--deck-outline);
    border-radius: var(--dsw-radius-md);
    background: var(--deck-raised);
    box-shadow: var(--dsw-elevation-prominent);
  }
  .tray > :first-child {
    color: var(--deck-text-accent);
  }
  .finder {
    flex: 0 1 180px;
  }
  dshd-outcome {
    position: absolute;
    z-index: 1;
    inset: auto 16px 66px;
  }
  section:has(.tray) dshd-outcome {
    bottom: 116px;
  }
`
