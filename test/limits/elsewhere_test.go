//go:build linux

package limits_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// elsewhere has the limits that another package tries at their edge, with no cap. Those under internal/ and aap/ can move the clock.
var elsewhere = []struct{ limit, folder, test string }{
	{"256 subscriptions of an MCP session", "test/mcp", "TestSubscriptionsAreBounded"},
	{"24 hours of an idle MCP session", "internal/door/mcp", "TestASessionEndsAfterADayOfIdleness"},
	{"24 MCP processes of a run", "test/mcpstdio", "TestTheIdlestMakesRoom"},
	{"32 MCP processes of a person", "internal/mcpstdio", "TestABusyRunLeavesProcessesToItsPersonsOthers"},
	{"64 MCP processes of a broker", "internal/mcpstdio", "TestAtTheBrokersLimitAnyonesIdleProcessMakesRoom"},
	{"5 failures of an MCP process", "test/mcpstdio", "TestAServerThatKeepsFailingRests"},
	{"64 KiB of a reply to Procura's own tools", "test/mcptools", "TestRepliesAreBoundedAndSayWhenTheyAreNotWhole"},
	{"a skill's stored replies, and their 24 hours", "test/skills", "TestStoredRepliesAreBoundedAndExpire"},
	{"24 hours of a wait for a remote skill", "skills", "TestAWaitEndsAfterADayWhateverEitherSideAllows"},
	{"5 minutes of a signature for a skill", "skills", "TestASignatureWithoutABodyIsForOneRequestAndFiveMinutes"},

	{"32 sub-agents of a launcher", "test/nested", "TestDepthAndNumberAreBounded"},
	{"4,096 names of a sandbox", "internal/network", "TestNamesMapBackAndAreBounded"},
	{"1 MiB of a .env file", "internal/dotenv", "TestSizeLimit"},
	{"5 minutes of a transfer", "internal/run", "TestTransfersCloseAfterFiveMinutesAndAreBounded"},
	{"4,096 tokens kept ready", "internal/run", "TestAFloodOfTokensIsBoundedAndCostsOnlyItsOwnIdleOnes"},
	{"64 sources of a run", "internal/run", "TestSourcesPastTheLimitAreSummedUp"},
	{"200 runs of a backend for a person", "test/mandates", "TestLiveRunsAreLimitedForEachPerson"},
	{"90 days of an ended run", "internal/usage", "TestPruneForgetsWholeTreesOfOldRuns"},
	{"8 MiB of a request's body, and 64 MiB for an agent", "test/asking", "TestWhatIsNotKeptIsSaid"},
	{"10 seconds of debt, and 5 minutes of savings", "internal/fair", "TestARateHoldsACallerToItsPaceOnceItsSavingsAreSpent"},

	{"a minute of a code, and 15 of a waiting consent", "internal/consent", "TestRequestsAndCodesExpireAndAreBounded"},
	{"10 minutes of a device's code", "internal/consent", "TestADeviceThatHurriesIsSlowedForGood"},
	{"10 wrong device codes", "internal/consent", "TestGuessingCodesIsLimited"},
	{"64 refresh tokens, and their 30 days", "internal/token", "TestARefreshTokenLapsesUnlessItIsUsed"},
	{"200 registrations at once", "internal/oauthclient", "TestRegistrationsArePacedForEachSourceAndInAll"},
	{"2,000 unused clients", "internal/oauthclient", "TestAFloodOfDocumentsEvictsNoneInUse"},
	{"24 hours of an unused client, and 180 days of a used one", "internal/oauthclient", "TestUnusedClientsExpireAndUsedOnesStay"},
	{"an hour of a metadata document", "internal/oauthclient", "TestCacheHeadersAreFollowedWithinBounds"},
	{"20 connections under way", "internal/store", "TestConnectAttemptsAreTakenOnceAndBounded"},
	{"15 minutes of a sign-in", "internal/signin", "TestATripToTheProviderRunsOut"},
	{"5 minutes and 24 hours of an issuer's keys", "aap", "TestRemoteKeysRotateBackOffAndExpire"},

	{"1 MiB of an event, and 4 KiB of its error", "internal/audit", "TestTextThatDatabasesRefuse"},
	{"8 MiB of events that wait", "internal/audit", "TestTheBacklogIsBounded"},
	{"5 seconds of a commit", "test/operations", "TestAStalledDatabaseRefusesWhatItCannotRecord"},
	{"2,000 series and 16,384 spans", "internal/telemetry", "TestSeriesAndQueuedSpansAreBounded"},
	{"the gap between notifications", "internal/notify", "TestGapDoublesToHalfAnHour"},
	{"attempts at notifications", "internal/notify", "TestNoMixOfAgentsAnswersAndFailuresPassesTheChannelsLimit"},
	{"1,024 agents that notifications remember", "internal/notify", "TestFloodIsHeldInBoundedMemory"},
}

func TestTheLimitsThatAreTriedElsewhereStillHaveTheirTests(t *testing.T) {
	t.Parallel()
	for _, l := range elsewhere {
		files, err := filepath.Glob(filepath.Join(testenv.Root(), l.folder, "*_test.go"))
		harness.Must(t, err)
		if !slices.ContainsFunc(files, func(file string) bool {
			source, _ := os.ReadFile(file) // an unreadable one has no test
			return strings.Contains(string(source), "func "+l.test+"(")
		}) {
			t.Errorf("%s has no %s, which tried this limit: %s", l.folder, l.test, l.limit)
		}
	}
}
