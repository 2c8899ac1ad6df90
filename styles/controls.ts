import { css } from 'lit'

/** Buttons and fields at DSH's sizes. A plain `button` is its small, quiet one. */
export const controls = css`
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 28px;
    padding: 0 10px;
    border: 0.5px solid transparent;
    border-radius: var(--dsw-radius-sm);
    background: none;
    color: var(--deck-text-quiet);
    font: var(--dsw-font-xxs-12);
    white-space: nowrap;
    cursor: pointer;
  }
  button:hover {
    background: var(--deck-hover);
  }
  button[aria-pressed='true'] {
    background: var(--deck-pressed);
    color: var(--deck-text);
  }
  button.icon {
    width: 28px;
    padding: 0;
  }
  button.outline {
    border-color: var(--deck-outline);
    color: var(--deck-text);
  }
  .keep[aria-pressed='true'] {
    border-color: transparent;
    background: var(--deck-accent-fill);
    color: var(--deck-text-accent);
  }
  button.large {
    height: 36px;
    padding: 0 14px;
    border-radius: var(--dsw-radius-md);
    font: var(--dsw-font-s-14);
  }
  button.primary {
    background: var(--deck-primary);
    color: var(--deck-text-on-primary);
  }
  button.primary:hover {
    background: var(--deck-primary-hover);
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  .field {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    padding: 0 12px;
    border: 0.5px solid var(--deck-outline-strong);
    border-radius: var(--dsw-radius-md);
    color: var(--deck-text-quiet);
  }
  .field.small {
    height: 28px;
    padding: 0 8px;
    border-color: transparent;
    border-radius: var(--dsw-radius-sm);
    background: var(--deck-inset);
    font: var(--dsw-font-xxs-12);
  }
  .field:has(input:focus, textarea:focus) {
    outline: 1px solid var(--deck-accent);
    outline-offset: -1px;
  }
  .field :is(input, textarea) {
    flex: 1;
    width: 100%;
    min-width: 0;
    height: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: var(--deck-text);
    font: inherit;
    text-overflow: ellipsis;
  }
  .field textarea {
    height: auto;
    min-height: 88px;
    padding: 10px 0;
    font: var(--dsw-font-s-14);
    field-sizing: content;
    resize: none;
  }
  ::placeholder {
    color: var(--deck-text-hint);
  }
  ::-webkit-search-cancel-button {
    display: none;
  }

  @media (forced-colors: active) {
    /* Not an outline, which would take the focus ring's place. */
    button[aria-pressed='true'] {
      border: 2px solid Highlight !important;
    }
  }
`
