import { count } from './count.ts'

export const versionTexts = {
  versions: {
    regenerate: 'Regenerate',
    otherModel: 'Use another model',
    edit: 'Edit question',
    delete: 'Delete turn',
    previous: 'Previous version',
    next: 'Next version',
    position: (position: number, total: number) => `Version ${position} of ${total}`,
    answeredBy: (model: string) => `Answered by ${model}`,
    list: 'List and compare versions',
    name: (position: number) => `Version ${position}`,
    outcomes: {
      answered: '',
      failed: 'Failed',
      stopped: 'Stopped early',
      unanswered: 'No answer',
      deleted: 'Turn deleted',
    },
    undo: 'Undo',
    withoutImages: 'Send without images',
    locked: 'Not while the chat is answering or compacting',
    why: {
      triggered: 'A reminder or a notice began this turn, so it has no question to edit',
      goal: 'A goal round cannot be asked again. It can be deleted.',
      empty: 'This turn ended before its question was recorded, so it cannot be asked again.',
    },
    turnsLeft: (n: number) => `${count(n, 'later turn')} stayed with the version that you came from.`,
    turnsStay: (n: number) => `${count(n, 'later turn')} will stay with this version only.`,
    filesKept: (names: string[]) => `Files were not rolled back${names.length > 0 ? `: ${names.join(', ')}` : ''}.`,
    rowKept: {
      unread: 'Something new arrived in another version. It keeps its sidebar row until you open it.',
      schedule: 'Another version keeps its sidebar row, because it has a reminder.',
      work: 'Another version keeps its sidebar row until its background work ends.',
    },
  },
  comparison: {
    title: 'Compare versions',
    compare: 'Compare',
    compareWith: (position: number) => `Compare with version ${position}`,
    choose: 'Choose a version',
    open: 'Open',
    openVersion: (position: number) => `Open version ${position}`,
    parts: { question: 'Question', attachments: 'Attachments and citations', answer: 'Answer' },
    same: 'No differences',
    cut: 'This is too long to compare in full, so only its start is shown.',
  },
  editor: {
    question: 'Question',
    send: 'Save and resend',
    shortcut: 'Ctrl or ⌘ + Enter',
    image: 'Image',
    remove: (name: string) => `Remove ${name}`,
    consequence: (laterTurns: number) =>
      `This makes a new version. You can flip back to the current one${laterTurns > 0 ? `, which keeps its ${count(laterTurns, 'later turn')}` : ''}.`,
  },
  deletion: {
    choices: {
      'delete-turn': 'Delete question and answer',
      regenerate: 'Delete answer and regenerate',
      'delete-answer': 'Delete answer only',
    },
    callsModel: 'Calls the model.',
    noCall: 'No model call.',
    laterTurnsKept: 'Later turns are kept as they are shown.',
    compacted: 'This turn is part of a summary, so it can be deleted only together with all that follows it.',
    notErased:
      'You can undo this. Deleting does not erase: the text stays in DSH’s logs, and files are not rolled back.',
  },
}
