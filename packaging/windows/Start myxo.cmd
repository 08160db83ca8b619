@echo off
cd /d "%~dp0"
bin\myxo.exe --open-panel || pause
