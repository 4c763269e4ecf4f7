// Messages for the person at the window, shown beside whatever else is going on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hopscope::app {

struct Notice {
  // News gives way to the next news or move, or goes when it has been up for long enough. A remark goes only
  // with time, and a problem stays until it is dismissed.
  enum class Kind : std::uint8_t { News, Remark, Problem };

  Kind kind = Kind::News;
  std::string text;

  friend bool operator==(const Notice&, const Notice&) = default;
};

class Notices {
 public:
  void tell(std::string text) {
    clear_news();
    news_ends_.reset();
    notices_.push_back({Notice::Kind::News, std::move(text)});
  }
  void remark(std::string text) {
    news_ends_.reset();
    notices_.push_back({Notice::Kind::Remark, std::move(text)});
  }
  void report(std::string text) {
    Notice notice{Notice::Kind::Problem, std::move(text)};
    if (std::ranges::find(notices_, notice) == notices_.end()) notices_.push_back(std::move(notice));
  }
  void dismiss(std::size_t index) { notices_.erase(notices_.begin() + static_cast<std::ptrdiff_t>(index)); }
  void clear_news() {
    std::erase_if(notices_, [](const Notice& notice) { return notice.kind == Notice::Kind::News; });
  }

  // Once a frame. Returns the time at which the news on show will go.
  std::optional<double> age(double now) {
    const auto passes = [](const Notice& notice) { return notice.kind != Notice::Kind::Problem; };
    if (std::ranges::none_of(notices_, passes)) return std::nullopt;
    if (!news_ends_) news_ends_ = now + seconds_of_news;
    if (now < *news_ends_) return news_ends_;
    std::erase_if(notices_, passes);
    return std::nullopt;
  }

  [[nodiscard]] const std::vector<Notice>& all() const { return notices_; }

 private:
  static constexpr double seconds_of_news = 10;

  std::vector<Notice> notices_;
  std::optional<double> news_ends_;
};

}  // namespace hopscope::app
