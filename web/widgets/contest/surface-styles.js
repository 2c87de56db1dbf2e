import { css } from 'lit';

export const surfaceStyles = css`
  .surface {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    cursor: crosshair;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .surface .scene {
    height: 100%;
  }
  .surface + button {
    position: absolute;
    inset: 0 auto auto 0;
    min-width: 0;
    min-height: 32px;
    padding: 0 0.5em;
    opacity: 0.92;
  }
  @media print {
    .surface + button {
      display: none;
    }
  }
`;
