import { CompareDialog } from './compare-dialog.ts'
import { DeleteDialog } from './delete-dialog.ts'
import { Differences } from './differences.ts'
import { EditButton } from './edit-button.ts'
import { QuestionChip } from './question-chip.ts'
import { QuestionEditor } from './question-editor.ts'
import { TurnActions } from './turn-actions.ts'
import { TurnTail } from './turn-tail.ts'
import { VersionList } from './version-list.ts'

export const VERSION_ELEMENTS = {
  'dshd-compare-dialog': CompareDialog,
  'dshd-delete-dialog': DeleteDialog,
  'dshd-differences': Differences,
  'dshd-edit-button': EditButton,
  'dshd-question-chip': QuestionChip,
  'dshd-question-editor': QuestionEditor,
  'dshd-turn-actions': TurnActions,
  'dshd-turn-tail': TurnTail,
  'dshd-version-list': VersionList,
}
