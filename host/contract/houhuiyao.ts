/** dsh-houhuiyao and its earlier names, in the order in which it reads its own data. */
export const HOUHUIYAO_NAMES = ['dsh-houhuiyao', 'dsh-banben', 'dsh-answer-versions']
