"""A source whose headers were read: its surveys, and the content that identifies it."""

from dataclasses import dataclass
from functools import cached_property

from raygpr.core.survey import Survey
from raygpr.formats import Source, as_scored
from raygpr.formats.identity import digest, fingerprint, hash_content, head_of
from raygpr.formats.opening import combine_files, open_files
from raygpr.formats.signature import RecordingContent
from raygpr.inventory import Trail

HEAD_BYTES = 2**16


@dataclass(frozen=True)
class OpenedSource:
    source: Source
    # As they are scored: one, or one for each antenna type and route.
    surveys: list[Survey]
    content: RecordingContent

    @staticmethod
    def from_source(source: Source) -> OpenedSource:
        if not source.of_images and not source.fault:
            for file in source.files:
                file.expect(0, HEAD_BYTES)
            for file in source.sidecars:
                file.expect()
        files = open_files(source)
        recordings = combine_files(source, files)
        surveys = [survey for recording in recordings for survey in as_scored(recording)]
        if source.of_images:
            content = RecordingContent([], files[0].data_files, has_positions=False)
        else:
            # An array that is stored as a file a channel may lack some of them.
            lines = [
                line for file in files for line in getattr(file.reader, "lines", [file]) if line
            ]
            has_positions = any(file.track for file in files)
            content = RecordingContent(lines, (), has_positions=has_positions)
        return OpenedSource(source, surveys, content)

    @property
    def cut_short(self) -> str | None:
        return next((survey.cut_short for survey in self.surveys if survey.cut_short), None)

    @cached_property
    def trail(self) -> Trail:
        file = max(self.surveys[0].data_files, key=lambda file: file.size)
        n_bytes = min(file.size, HEAD_BYTES)
        return Trail(url=file.url, n_bytes=n_bytes, head=head_of(file, n_bytes))

    def compute_fingerprint(self, part_name: str) -> str:
        """Return `identity.fingerprint` of the part that has this name, or of the whole for ""."""
        if self.source.of_images:
            return fingerprint(self.surveys[0])
        return digest(*self._content_hashes, *filter(None, [part_name]))

    @cached_property
    def _content_hashes(self) -> list[str]:
        return list(map(hash_content, self.surveys[0].data_files))
