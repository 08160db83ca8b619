// myxo-link joins an Ableton Link session at its first request, answers each line on stdin with one
// on stdout, and ends with its input. README.md has the lines and the licence.
#include <ableton/Link.hpp>

#include <atomic>
#include <cmath>
#include <iostream>
#include <optional>
#include <sstream>
#include <thread>

namespace {

using std::chrono::microseconds;
using Seconds = std::chrono::duration<double>;

constexpr double BEATS_A_BAR = 4;
constexpr double BEATS_A_CYCLE = 32 * BEATS_A_BAR;
constexpr double UNHEARD_BPM = 120;

// When two sessions meet, the older one's tempo wins. So a myxo that had been waiting alone would
// set the tempo of a DJ who then turned Link on. Link dates a session by the first reading that
// its own thread takes of the clock; this one puts that in the future, so ours is never the older.
struct YieldingClock {
    static inline std::atomic<bool> is_founding;
    static inline const std::thread::id main_thread = std::this_thread::get_id();

    microseconds micros() const {
        bool dates_session =
            std::this_thread::get_id() != main_thread && is_founding.exchange(false);
        return ableton::Link::Clock().micros() + std::chrono::hours(dates_session ? 24 * 365 : 0);
    }
};

// What to add to myxo's clock to get Link's, which drifts from it. A reading that the scheduler
// has interrupted is taken again.
Seconds clock_offset() {
    for (;;) {
        auto before = std::chrono::steady_clock::now();
        microseconds links = YieldingClock().micros();
        if (std::chrono::steady_clock::now() - before < microseconds(200)) {
            return links - before.time_since_epoch();
        }
    }
}

class Session {
  public:
    Session() {
        YieldingClock::is_founding = true;
        link.enable(true);
    }

    // Link has then founded a new session by itself, which would not yield.
    bool is_deserted() const {
        return has_had_peers && link.numPeers() == 0;
    }

    void lead(double bpm, double beat, Seconds time) {
        auto at = std::chrono::round<microseconds>(time + clock_offset());
        auto state = link.captureAppSessionState();
        state.setTempo(bpm, at);
        state.forceBeatAtTime(beat, at, BEATS_A_BAR);
        link.commitAppSessionState(state);
    }

    void report() {
        size_t peers = link.numPeers(); // first, or the state might be from before they were met
        auto state = link.captureAppSessionState();
        microseconds now = link.clock().micros();
        has_had_peers |= peers > 0;
        std::cout << std::fixed << peers << ' ' << state.tempo() << ' '
                  << state.phaseAtTime(now, BEATS_A_CYCLE) << ' '
                  << Seconds(now - clock_offset()).count() << std::endl;
    }

  private:
    ableton::BasicLink<YieldingClock> link{UNHEARD_BPM};
    bool has_had_peers = false;
};

int serve() {
    std::optional<Session> session;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string verb;
        double bpm = 0;
        double beat = 0;
        double time = 0;
        bool leads = words >> verb >> bpm >> beat >> time && verb == "lead" && bpm > 0 &&
                     std::abs(beat) < 1e9 && std::abs(time) < 1e9;
        if (!leads && line != "read") {
            std::cerr << "myxo-link is run by myxo, and takes 'read' or 'lead BPM BEAT SECONDS'\n";
            return 2;
        }
        if (!session || session->is_deserted()) {
            session.emplace();
        }
        if (leads) {
            session->lead(bpm, beat, Seconds(time));
        }
        session->report();
    }
    return 0;
}

} // namespace

int main() {
    try {
        return serve();
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
