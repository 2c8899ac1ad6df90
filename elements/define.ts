import { CitationChip } from './citation/chip.ts'
import { CitationPreview } from './citation/preview.ts'
import { CellElement } from './compare/cell.ts'
import { Comparison } from './compare/comparison.ts'
import { Dialog } from './controls/dialog.ts'
import { Menu } from './controls/menu.ts'
import { Notice } from './controls/notice.ts'
import { CardGrid } from './deck/card-grid.ts'
import { CardElement } from './deck/card.ts'
import { ChatCard } from './deck/chat-card.ts'
import { ExportMenu } from './deck/export-menu.ts'
import { HistoryElement } from './deck/history.ts'
import { NeedForm } from './deck/need-form.ts'
import { OpenButton } from './deck/open-button.ts'
import { OutcomeElement } from './deck/outcome.ts'
import { Panel } from './deck/panel.ts'
import { Picture } from './deck/picture.ts'
import { RoundStatus } from './deck/round-status.ts'
import { TabTitle } from './deck/tab-title.ts'
import { TopicFooter } from './deck/topic-footer.ts'
import { TopicHeader } from './deck/topic-header.ts'
import { TopicToolbar } from './deck/topic-toolbar.ts'
import { DataSettings } from './settings/data-settings.ts'
import { PolicySettings } from './settings/policy-settings.ts'
import { SettingsPage } from './settings/settings-page.ts'
import { TokenSettings } from './settings/token-settings.ts'
import { VersionSettings } from './settings/version-settings.ts'
import { CompareDialog } from './versions/compare-dialog.ts'
import { DeleteDialog } from './versions/delete-dialog.ts'
import { Differences } from './versions/differences.ts'
import { EditButton } from './versions/edit-button.ts'
import { QuestionChip } from './versions/question-chip.ts'
import { QuestionEditor } from './versions/question-editor.ts'
import { TurnActions } from './versions/turn-actions.ts'
import { TurnTail } from './versions/turn-tail.ts'
import { VersionList } from './versions/version-list.ts'

/** The build puts its hash into the `dshd-` prefix, because a page cannot redefine a tag after an update. */
export const ELEMENTS = {
  'dshd-card': CardElement,
  'dshd-card-grid': CardGrid,
  'dshd-cell': CellElement,
  'dshd-chat-card': ChatCard,
  'dshd-citation-chip': CitationChip,
  'dshd-citation-preview': CitationPreview,
  'dshd-compare-dialog': CompareDialog,
  'dshd-comparison': Comparison,
  'dshd-data-settings': DataSettings,
  'dshd-delete-dialog': DeleteDialog,
  'dshd-dialog': Dialog,
  'dshd-differences': Differences,
  'dshd-edit-button': EditButton,
  'dshd-export-menu': ExportMenu,
  'dshd-history': HistoryElement,
  'dshd-menu': Menu,
  'dshd-need-form': NeedForm,
  'dshd-notice': Notice,
  'dshd-open-button': OpenButton,
  'dshd-outcome': OutcomeElement,
  'dshd-panel': Panel,
  'dshd-picture': Picture,
  'dshd-policy-settings': PolicySettings,
  'dshd-question-chip': QuestionChip,
  'dshd-question-editor': QuestionEditor,
  'dshd-round-status': RoundStatus,
  'dshd-settings-page': SettingsPage,
  'dshd-tab-title': TabTitle,
  'dshd-token-settings': TokenSettings,
  'dshd-topic-footer': TopicFooter,
  'dshd-topic-header': TopicHeader,
  'dshd-topic-toolbar': TopicToolbar,
  'dshd-turn-actions': TurnActions,
  'dshd-turn-tail': TurnTail,
  'dshd-version-list': VersionList,
  'dshd-version-settings': VersionSettings,
}

export type Tag = keyof typeof ELEMENTS

export function defineElements(): void {
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    // Enabling the plugin again applies the same build again.
    if (!customElements.get(tag)) customElements.define(tag, element)
  }
}
