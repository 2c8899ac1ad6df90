import { css } from 'lit'

export const sectionStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    container-type: inline-size;
  }
  h3 {
    font: var(--dsw-font-s-strong-14);
  }
  .row {
    gap: 8px 16px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .name {
    font: var(--dsw-font-s-14);
  }
  .field {
    min-height: 34px;
  }
  .field input {
    height: 32px;
  }
  [role='switch'] {
    flex: none;
    width: 36px;
    height: 20px;
    margin: 0;
    padding: 2px;
    border-radius: 10px;
    background: var(--deck-outline-strong);
    corner-shape: round;
    appearance: none;
    cursor: pointer;
  }
  [role='switch']::before {
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--deck-text-quiet);
    content: '';
  }
  [role='switch']:checked {
    background: var(--deck-primary);
  }
  [role='switch']:checked::before {
    background: var(--deck-text-on-primary);
    translate: 16px;
  }
  @media (forced-colors: active) {
    [role='switch'] {
      padding: 1px;
      border: 1px solid;
    }
    [role='switch']::before {
      background: CanvasText;
    }
    [role='switch']:checked::before {
      background: Highlight;
    }
  }
`
