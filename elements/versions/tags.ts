import { DeleteDialog } from './delete-dialog.ts'
import { EditButton } from './edit-button.ts'
import { QuestionChip } from './question-chip.ts'
import { QuestionEditor } from './question-editor.ts'
import { TurnActions } from './turn-actions.ts'
import { TurnTail } from './turn-tail.ts'

export const VERSION_ELEMENTS = {
  'dshd-delete-dialog': DeleteDialog,
  'dshd-edit-button': EditButton,
  'dshd-question-chip': QuestionChip,
  'dshd-question-editor': QuestionEditor,
  'dshd-turn-actions': TurnActions,
  'dshd-turn-tail': TurnTail,
}
