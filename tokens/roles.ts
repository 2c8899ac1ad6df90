import { css } from 'lit'

/**
 * Every colour that our styles use, each made of DSH's alias tokens. DSH's blue, red and amber fall short of 4.5:1
 * as text, so the text roles mix in its primary label colour.
 */
export const roles = css`
  :host {
    --deck-text: var(--dsw-alias-label-primary);
    --deck-text-quiet: var(--dsw-alias-label-secondary);
    --deck-text-hint: light-dark(var(--deck-text-quiet), var(--dsw-alias-label-tertiary));
    --deck-text-accent: color-mix(in srgb, var(--dsw-alias-link) 80%, var(--deck-text));
    --deck-text-error: color-mix(in srgb, var(--dsw-alias-state-error-primary) 65%, var(--deck-text));
    --deck-text-warn: color-mix(in srgb, var(--dsw-alias-state-warn-label) 65%, var(--deck-text));
    --deck-text-added: color-mix(in srgb, var(--dsw-alias-file-diff-added-marker) 55%, var(--deck-text));
    --deck-text-on-primary: var(--dsw-alias-label-primary-foreground);

    --deck-page: var(--dsw-alias-bg-base);
    --deck-card: var(--dsw-alias-bg-layer-1);
    --deck-raised: var(--dsw-alias-bg-layer-2);
    --deck-inset: var(--dsw-alias-bg-module-platform);
    --deck-hover: var(--dsw-alias-interactive-bg-hover);
    --deck-pressed: var(--dsw-alias-interactive-bg-active);
    --deck-accent-fill: var(--dsw-alias-state-business-tertiary);
    --deck-added-fill: var(--dsw-alias-file-diff-added-bg);
    --deck-removed-fill: var(--dsw-alias-file-diff-deleted-bg);
    --deck-primary: var(--dsw-alias-button-primary-fill);
    --deck-primary-hover: var(--dsw-alias-button-primary-hover);
    --deck-mask: var(--dsw-alias-bg-mask-1);
    /* A mid tone in both themes, so that a transparent logo shows whether it is black or white. */
    --deck-picture-plate: var(--dsw-alias-label-caption);

    --deck-accent: var(--dsw-alias-state-business-primary);
    --deck-rule: var(--dsw-alias-border-l2);
    --deck-outline: var(--dsw-alias-border-l3);
    --deck-outline-strong: var(--dsw-alias-border-l4);
    --deck-scrollbar: var(--dsw-alias-scrollbar-bg-l2);
  }
`
