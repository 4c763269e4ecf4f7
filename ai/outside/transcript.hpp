// What has passed between Hopscope and an outside engine. One thread writes it while another looks on.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "ai/outside/uci_report.hpp"

namespace hopscope::ai {

struct LogLine {
  enum class Kind : std::uint8_t { Sent, Received, Remark };

  Kind kind = Kind::Remark;
  std::string text;
};

class Transcript {
 public:
  static constexpr std::size_t most_lines = 2000;
  static constexpr std::size_t longest_line = 2000;  // bytes

  struct Content {
    std::deque<LogLine> log;                  // the latest lines
    std::shared_ptr<const History> searched;  // by the latest search, which `report` is of
    UciReport report;
  };

  // `on_news` is called, by the writer, at the first change since the last look.
  explicit Transcript(std::function<void()> on_news) : on_news_(std::move(on_news)) {}

  void add(LogLine line) {
    change([&] {
      if (content_.log.size() == most_lines) content_.log.pop_front();
      content_.log.push_back(std::move(line));
    });
  }
  void begin_search(const History& history) {
    change([&] {
      content_.searched = std::make_shared<const History>(history);
      content_.report = {};
    });
  }
  void report(const UciReport& report) {
    change([&] { content_.report = report; });
  }

  // Brings the onlooker's copy up to date.
  void look(Content& copy) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(has_news_, false)) copy = content_;
  }

 private:
  void change(const std::function<void()>& edit) {
    const std::scoped_lock lock(mutex_);
    edit();
    if (!std::exchange(has_news_, true)) on_news_();
  }

  std::function<void()> on_news_;
  std::mutex mutex_;
  Content content_;
  bool has_news_ = false;
};

}  // namespace hopscope::ai
