import { atom } from 'nanostores'
import { type Problem, problemOf } from '../../host/contract/problem.ts'
import type { Question, TurnAction, TurnDetails } from '../../host/contract/versions.ts'
import type { App } from './app.ts'
import { TurnComparison } from './turn-comparison.ts'

export interface Edit {
  text: string
  removedParts: number[]
}

export interface OpenDialog {
  kind: 'edit' | 'delete'
  sessionId: string
  turn: number
  details: TurnDetails
  /** The question that the editor is for. */
  question: Question | undefined
  questionIndex: number
}

/** The editor, the delete dialog and the comparison, of which one at most is open in the page. */
export class TurnDialog {
  readonly current = atom<OpenDialog | undefined>(undefined)
  readonly edit = atom<Edit>({ text: '', removedParts: [] })
  readonly problem = atom<Problem | undefined>(undefined)
  readonly comparison = atom<TurnComparison | undefined>(undefined)
  readonly #app: App
  /** Edits that were closed without being sent or cancelled, by question. */
  readonly #unfinished = new Map<string, Edit>()

  constructor(app: App) {
    this.#app = app
  }

  async open(kind: OpenDialog['kind'], sessionId: string, turn: number, questionIndex = 0): Promise<void> {
    try {
      const details = await this.#app.api('turn/load', { sessionId, turn })
      const question = details.questions.at(questionIndex)
      const dialog = { kind, sessionId, turn, details, question, questionIndex }
      this.close()
      this.problem.set(undefined)
      this.edit.set(this.#unfinished.get(keyOf(dialog)) ?? { text: question?.text ?? '', removedParts: [] })
      this.current.set(dialog)
    } catch (error) {
      const retry = (): void => void this.open(kind, sessionId, turn, questionIndex)
      this.#app.versions(sessionId).failure.set({ turn, problem: problemOf(error), retry })
    }
  }

  /** Compares two versions of a turn, given oldest first. */
  compare(sessionId: string, turn: number, ids: [string, string]): void {
    this.close()
    this.comparison.set(new TurnComparison(this.#app, sessionId, turn, ids))
  }

  /** Escape or the backdrop may have been a slip, so an edit is kept for the next time. */
  close(): void {
    const dialog = this.current.get()
    if (dialog?.kind === 'edit') this.#unfinished.set(keyOf(dialog), this.edit.get())
    this.current.set(undefined)
    this.comparison.set(undefined)
  }

  cancel(): void {
    const dialog = this.current.get()
    if (dialog) this.#finish(dialog)
  }

  async submit(action: TurnAction): Promise<void> {
    const dialog = this.current.get()
    if (!dialog) return
    const versions = this.#app.versions(dialog.sessionId)
    if (versions.makingAt.get()) return
    const mayDropImages = this.problem.get()?.code === 'images-unseen'
    const problem = await versions.make(dialog.turn, { ...action, ...(mayDropImages && { mayDropImages }) })
    if (!problem) this.#finish(dialog)
    else if (this.current.get() === dialog) this.problem.set(problem)
    else
      versions.failure.set({
        turn: dialog.turn,
        problem,
        retry: () => void this.open(dialog.kind, dialog.sessionId, dialog.turn, dialog.questionIndex),
      })
  }

  #finish(dialog: OpenDialog): void {
    if (dialog.kind === 'edit') this.#unfinished.delete(keyOf(dialog))
    if (this.current.get() === dialog) this.current.set(undefined)
  }
}

function keyOf({ sessionId, question }: OpenDialog): string {
  return `${sessionId} ${question?.seq}`
}
