@echo error: judge needs Linux. Install WSL2 with "wsl --install", and run scripts/judge there. 1>&2
@exit /b 3
