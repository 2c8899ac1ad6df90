import { css } from 'lit'

export const comparisonStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    isolation: isolate;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }
  :is(th, td) {
    padding: 8px 12px 8px 0;
    border-bottom: 0.5px solid var(--deck-rule);
    font: inherit;
    text-align: start;
    vertical-align: top;
    overflow-wrap: anywhere;
  }
  tbody th {
    color: var(--deck-text-quiet);
  }
  .criterion th {
    color: var(--deck-text);
  }
  th .row {
    gap: 6px;
  }
  .criterion th .row {
    flex-wrap: wrap;
    gap: 0;
  }
  .criterion .grow {
    flex-basis: auto;
    hyphens: auto;
  }
  .criterion th button {
    margin: -2px -6px;
  }
  thead a {
    font: var(--dsw-font-xs-strong-13);
  }
  dshd-picture {
    width: 28px;
    height: 28px;
  }

  .whose {
    padding-top: 1px;
  }

  @container panel (width >= 560px) {
    table {
      min-width: calc(110px + var(--cards, 1) * 126px);
    }
    /* The panel scrolls both ways. The shadow covers its padding, where cells would show beside the headings. */
    thead {
      position: sticky;
      z-index: 2;
      top: -12px;
      background: var(--deck-page);
    }
    tr > :first-child {
      position: sticky;
      z-index: 1;
      left: 0;
      width: 110px;
      background: var(--deck-page);
      box-shadow:
        -16px 0 var(--deck-page),
        0.5px 0 var(--deck-rule);
    }
    tr > :nth-child(2) {
      padding-inline-start: 8px;
    }
    /* As wide as the table, so that what stands above it has room to stay in view. */
    :host {
      min-width: min-content;
      grid-template-columns: minmax(min-content, 1fr);
    }
    dshd-round-status,
    dshd-notice {
      position: sticky;
      left: 0;
      width: calc(100cqw - 32px);
    }
    thead .row {
      container-type: inline-size;
      flex-wrap: wrap;
      justify-content: space-between;
      row-gap: 2px;
    }
    /* In a narrow column the name gets a line of its own. */
    @container (width < 160px) {
      thead a.grow {
        flex-basis: 100%;
        order: 1;
      }
    }
    .whose {
      display: none;
    }
  }

  /* Stacked: each row becomes a heading with a line for each card. */
  @container panel (width < 560px) {
    :is(table, thead, tbody, tr, th) {
      display: block;
    }
    tr {
      padding: 8px 0;
      border-bottom: 0.5px solid var(--deck-rule);
    }
    :is(th, td) {
      padding: 3px 0;
      border: 0;
    }
    tbody th {
      color: var(--deck-text);
      font: var(--dsw-font-xs-strong-13);
    }
    thead tr {
      padding-top: 0;
    }
    thead td {
      display: none;
    }
    tbody td {
      display: grid;
      grid-template-columns: 30% minmax(0, 1fr);
      align-items: start;
      gap: 8px;
    }
  }
`
