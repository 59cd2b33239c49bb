# Start with `make run` and `make test`. `make help` lists the rest.

# clang builds Fyne's C in a third of gcc's time. It is looked for anew in each
# recipe, since an earlier one may have installed it.
ifeq ($(origin CC),default)
export CC = $(shell packaging/compiler.sh)
endif

# One of GLFW's assertions stops the start on an X display whose window manager has died.
export CGO_CPPFLAGS += -DNDEBUG

NEEDS := packaging/needs.sh
EXE := $(shell go env GOEXE)
CHECKED_TAGS := e2e,long,screenshots
PUBLIC := game settings ui
RELEASED := internal/tools/api/testdata
E2E := HARPAN_DESKTOP="$(CURDIR)/build/harpan" HARPAN_MOBILE="$(CURDIR)/build/harpan-mobile" \
  HARPAN_ANDROID="$(CURDIR)/build/android-host" go test -count=1 -timeout 20m

.NOTPARALLEL:
.PHONY: $(shell sed -n 's/^\([a-z0-9-]*\):.*/\1/p' Makefile)

build: needs ## Build the program as build/harpan
	go build -o build/harpan$(EXE) .

run: build ## Build it and open the window; ARGS are passed on
	build/harpan$(EXE) $(ARGS)

test: needs ## Run the tests, which need no display
	go test ./...

test-long: needs ## Run the slow tests; HARPAN_DATA may name a folder of more deals
	go test -tags long -run TestLong -timeout 3h ./...

test-race: needs ## Run the tests of the files, the commands and the modes' background work under the race detector
	go test -race ./settings ./internal/files/store/... ./internal/files/record ./internal/files/importer ./internal/cli
	go test -race -run OnGoroutines ./ui/internal/play/app

fuzz: ## Fuzz each of our readers for FUZZTIME, a minute by default
	for package in ./game ./internal/files/record ./internal/files/importer ./internal/files/store; do \
	  for name in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
	    go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(or $(FUZZTIME),1m) -fuzzminimizetime 10x $$package || exit; \
	  done; \
	done

test-32bit: ## Run the tests of the rules, the solver and the files as a 32-bit program
	GOARCH=386 CGO_ENABLED=0 go test ./game/... ./settings/... $$(go list ./internal/... | grep -v -e /tools/ -e /about)

e2e: e2e-programs ## Play whole games on the real program, under Xvfb
	$(E2E) -tags e2e -skip Android ./ui/internal/e2e

e2e-race: needs ## Play one whole game on the program built with the race detector
	@$(NEEDS) display
	go build -race -o build/harpan-race .
	HARPAN_DESKTOP="$(CURDIR)/build/harpan-race" go test -count=1 -tags e2e -run TestWinByDraggingAndDoubleClicking ./ui/internal/e2e

e2e-android: ## Play on Fyne's Android driver, under a stand-in for Android
	packaging/android/host/build.sh
	$(E2E) -tags e2e -run Android ./ui/internal/e2e

screenshots: e2e-programs ## Take the pictures for the docs
	$(E2E) -tags e2e,screenshots -run TestScreenshots ./ui/internal/e2e

e2e-programs: build
	@$(NEEDS) display
	go build -tags mobile -o build/harpan-mobile .

lint: needs ## Run go vet, golangci-lint, actionlint and shellcheck
	@$(NEEDS) lint
	go vet -tags $(CHECKED_TAGS) ./...
	packaging/tool.sh golangci-lint run
	packaging/tool.sh actionlint
	shellcheck -x .ci/run packaging/*.sh packaging/*/*.sh packaging/android/*/*.sh internal/tools/measure/*.sh

typecheck: ## Type-check the program for Android, iOS, macOS and Windows
	go run ./internal/tools/typecheck android/arm64 android/arm ios/arm64 darwin/arm64 windows/amd64

apidiff: needs ## Hold game, settings and ui to what the last release exported
	@for name in $(PUBLIC); do \
		broken=$$(packaging/tool.sh apidiff -incompatible ./$(RELEASED)/$$name ./$$name) || exit; \
		[ -z "$$broken" ] || { printf '%s breaks its released API:\n%s\n' $$name "$$broken"; exit 1; }; \
	done

released-api: needs ## Record what they export now, for a release
	for name in $(PUBLIC); do go run ./internal/tools/api harpan/$$name >$(RELEASED)/$$name/released.go || exit; done

package: needs ## Linux: a tarball, a .deb and an .rpm in dist/; FORMATS may name fewer
	packaging/linux/package.sh $(FORMATS)

test-package: package ## Linux: install the packages, make a move and remove them; needs root or sudo
	packaging/linux/check.sh

windows: ## Windows: the program and its installer in dist/, built on Linux
	packaging/windows/package.sh

test-windows: windows ## Windows: install it, play and uninstall it under Wine
	packaging/windows/check.sh

macos: ## macOS: a universal Harpan.app in dist/
	packaging/apple/macos.sh

ios: ## iOS: the app for a device in dist/
	packaging/apple/ios.sh ios

ios-simulator: ## iOS: the app for the simulator in dist/
	packaging/apple/ios.sh iossimulator

android: ## Android: an APK for each processor in dist/, signed with the key in KEYSTORE
	packaging/android/package.sh apk

android-bundle: ## Android: the store bundle in dist/, signed with the key in KEYSTORE
	packaging/android/package.sh bundle

android-dry-run: ## Android: package without the NDK, and read the manifest as Android does
	packaging/android/dry-run.sh

strength: ## Measure the hints under the default rules, in about 15 minutes of CPU; ARGS=--help lists the flags
	go run ./internal/engine/adviser/strength $(ARGS)

apple-dry-run: ## macOS and iOS: run their scripts with stand-ins for Apple's tools, and check the bundles
	packaging/apple/dry-run.sh

calibration: ## Measure anew what the hints make above their networks' estimates, for the coach, in about 20 minutes of CPU
	cd internal/engine/coach && go run ./calibrate

coach-figures: ## Judge 2,000 games for the figures in docs/coach.md and the trend's simulations, in about 15 minutes of CPU
	for run in Greedy:1000 Drowsy:500 GreedyOnEasy:500; do \
		go test ./internal/engine/coach -run '^$$' -timeout 0 -bench "Players/^$${run%:*}\$$" -benchtime "$${run#*:}x" \
			-accuracies "$$PWD/internal/player/progress/testdata" || exit; \
	done

networks: ## Train the adviser's five networks from nothing; GAMES sets how many games each plays
	for rules in "3 3" "3 unlimited" "1 3" "1 unlimited" "1 1"; do set -- $$rules; \
		go run ./internal/engine/adviser/train --draw $$1 --passes $$2 --games $(or $(GAMES),2500000) || exit; \
	done

needs: ## Install what building needs on Debian, or name it elsewhere
	@$(NEEDS) build

clean: ## Remove build/ and dist/
	rm -rf build dist

help: ## List the targets
	@awk -F':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile
